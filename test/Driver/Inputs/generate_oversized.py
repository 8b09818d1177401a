"""Prints a shader that exceeds one compiler limit. Usage: generate_oversized.py CASE"""

import sys


def format_main(body):
    return f"RWStructuredBuffer<int> Out;\n[numthreads(1, 1, 1)]\nvoid main() {{ {body} }}\n"


def format_chain(pattern, count=40):
    """Returns `count` declarations, each of which uses the previous one twice."""
    return "".join(pattern.format(new=i + 1, old=i) + "\n" for i in range(count))


SHADERS = {
    "source": lambda: " " * (33 << 20),
    "tokens": lambda: ";" * 4_100_000,
    "include-depth": lambda: "#include __FILE__\n",
    "include-count": lambda: (
        "#if __INCLUDE_LEVEL__ < 40\n#include __FILE__\n#include __FILE__\n#endif\n"),
    "macros": lambda: "#define M0\n" + format_chain("#define M{new} M{old} M{old}") + "M40",
    "arguments": lambda: "#define M(x) x x x x\n" + "M(" * 40 + "1" + ")" * 40,
    "argument-depth": lambda: "#define M(x) x\n" + "M(" * 300 + "1" + ")" * 300,
    "pasting": lambda: (
        "#define P(x) x##x\n#define M(x) P(x)\n" + "M(" * 40 + "a" + ")" * 40),
    "brackets": lambda: format_main("Out[0] = " + "(" * 10_000 + "1" + ")" * 10_000 + ";"),
    "blocks": lambda: format_main("{" * 100_000 + "}" * 100_000),
    "sum": lambda: format_main("Out[0] = " + "Out[1] + " * 200_000 + "1;"),
    "branches": lambda: format_main("if (Out[0]) Out[1] = 1; else " * 50_000 + ";"),
    "templates": lambda: (
        "template <int N> struct S { S<N + 1> next; };\n" + format_main("S<0> s;")),
    "array": lambda: format_main("int a[1000000000] = (int[1000000000])0; Out[0] = a[Out[1]];"),
    "instances": lambda: format_main("RayQuery<0> queries[4000000000];"),
    "struct": lambda: (
        "struct S0 { int x; };\n" + format_chain("struct S{new} {{ S{old} a, b; }};")
        + format_main("S40 s = (S40)0;")),
    "empty-struct": lambda: (
        "struct S0 {};\n" + format_chain("struct S{new} {{ S{old} a, b; }};", 28)
        + format_main("S28 s = (S28)0;")),
    "empty-array": lambda: (
        "struct E {};\nstruct S { E many[4000000000]; };\n" + format_main("S s;")),
    "calls": lambda: (
        "int f0(int x) { return x * x + 1; }\n"
        + format_chain("int f{new}(int x) {{ return f{old}(f{old}(x)); }}")
        + format_main("Out[0] = f40(Out[1]);")),
    "instantiations": lambda: (
        "template <int N, int K> struct T { T<N - 1, K * 2> a; T<N - 1, K * 2 + 1> b; };\n"
        "template <int K> struct T<0, K> {};\n" + format_main("T<20, 0> t;")),
    "cast": lambda: format_main("int a[1000000] = (int[1000000])Out[0]; Out[0] = a[Out[1]];"),
    "copy": lambda: (
        "RWByteAddressBuffer Bytes;\nstruct S0 { int x; };\n"
        + format_chain("struct S{new} {{ S{old} a, b; }};", 19)
        + format_main("Bytes.Store(0, Bytes.Load<S19>(4));")),
    "unrolling": lambda: format_main(
        "[unroll] for (int i = 0; i < 1000; ++i) " * 3 + "Out[i] += Out[0];"),
}

print(SHADERS[sys.argv[1]]())
