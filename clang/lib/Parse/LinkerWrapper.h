//===- LinkerWrapper.h - Replaces functions of Clang and LLVM -------------===//
//
// The linker's --wrap option redirects the calls to a symbol to its wrapper.
// The build collects the mangled symbols from the files Wrap*.cpp.
//
// Only calls between object files are redirected, so most constructs need two
// wrappers: ActOn* for the parser, and Build* for template instantiation.
// test/Driver/linker-wrappers.test checks that each wrapper is reached.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_PARSE_LINKERWRAPPER_H
#define DXFOLD_PARSE_LINKERWRAPPER_H

#include "Sema/Checker.h"
#include <string_view>

namespace dxfold::wrappers {

/// The type of the method that a function of type \p WrapperT can replace. In
/// the Itanium ABI, a method is a function whose first argument is `this`.
template <typename WrapperT> struct MethodPointer;
template <typename ResultT, typename ClassT, typename... ParamTs>
struct MethodPointer<ResultT(ClassT &, ParamTs...)> {
  using Type = ResultT (ClassT::*)(ParamTs...);
};
template <typename ResultT, typename ClassT, typename... ParamTs>
struct MethodPointer<ResultT(const ClassT &, ParamTs...)> {
  using Type = ResultT (ClassT::*)(ParamTs...) const;
};

/// Can be instantiated only if \p Callee has an overload of type \p PointerT.
/// An explicit instantiation may name a private member.
template <typename PointerT, PointerT Callee> struct SignatureCheck {};

/// Whether \p Symbol contains the last component of \p QualifiedName.
constexpr bool containsName(std::string_view Symbol,
                            std::string_view QualifiedName) {
  return Symbol.contains(QualifiedName.substr(QualifiedName.rfind(':') + 1));
}

inline Checker &getChecker(clang::Sema &S) {
  return CheckerConsumer::getChecker(S);
}

/// The Checker returns null after an error.
inline clang::ExprResult createExprResult(clang::Expr *E) {
  return E ? clang::ExprResult(E) : clang::ExprError();
}

/// Applies \p Method to \p E, unless \p E depends on a template parameter.
inline clang::ExprResult
applyToOperand(clang::Sema &S, clang::Expr *E,
               clang::Expr *(Checker::*Method)(clang::Expr *)) {
  Checker &C = getChecker(S);
  if (!(E = C.checkOperand(E)))
    return clang::ExprError();
  return createExprResult(C.isDeferred(E) ? C.Nodes.makeDependent(E)
                                          : (C.*Method)(E));
}

} // namespace dxfold::wrappers

#define DECLARE_WRAPPER(SYMBOL, RESULT, NAME, ...)                             \
  RESULT NAME##Original(__VA_ARGS__) asm("__real_" #SYMBOL);                   \
  RESULT NAME(__VA_ARGS__) asm("__wrap_" #SYMBOL)

/// Starts the definition of NAME, which replaces the method CALLEE, whose
/// mangled name is SYMBOL. The remaining arguments are the parameters: a
/// reference to the object, then those of CALLEE. NAME##Original calls CALLEE.
#define WRAP_METHOD(SYMBOL, CALLEE, RESULT, NAME, ...)                         \
  DECLARE_WRAPPER(SYMBOL, RESULT, NAME, __VA_ARGS__);                          \
  static_assert(containsName(#SYMBOL, #CALLEE));                               \
  template struct SignatureCheck<MethodPointer<decltype(NAME)>::Type,          \
                                 &CALLEE>;                                     \
  RESULT NAME(__VA_ARGS__)

/// Like WRAP_METHOD, for a function that is not a member.
#define WRAP_FUNCTION(SYMBOL, CALLEE, RESULT, NAME, ...)                       \
  DECLARE_WRAPPER(SYMBOL, RESULT, NAME, __VA_ARGS__);                          \
  static_assert(containsName(#SYMBOL, #CALLEE));                               \
  template struct SignatureCheck<decltype(&NAME), &CALLEE>;                    \
  RESULT NAME(__VA_ARGS__)

/// For a function that no installed header declares.
#define WRAP_UNCHECKED(SYMBOL, RESULT, NAME, ...)                              \
  DECLARE_WRAPPER(SYMBOL, RESULT, NAME, __VA_ARGS__);                          \
  RESULT NAME(__VA_ARGS__)

#endif // DXFOLD_PARSE_LINKERWRAPPER_H
