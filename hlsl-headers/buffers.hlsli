//===- buffers.hlsli - Buffers --------------------------------------------===//
//
// A resource type is a struct that holds a handle. It inherits its methods from
// empty non-template base structs, so instantiating it declares no function.
// The compiler looks up its resource class and kind by its name.
//
//===----------------------------------------------------------------------===//

namespace __hlsl {

struct BufferElements {
  Ref<Element> operator[](uint index);
  Element Load(int index, Status status);
};

struct BufferSize {
  void GetDimensions(Out<uint> size);
};

struct StructuredSize {
  void GetDimensions(Out<uint> count, Out<uint> stride);
};

struct Counter {
  uint IncrementCounter();
  uint DecrementCounter();
};

struct Appending {
  void Append(Element value);
};

struct Consuming {
  Element Consume();
};

struct ByteLoads {
  template <typename T = uint> T Load(uint offset, Status status);
  uint2 Load2(uint offset, Status status);
  uint3 Load3(uint offset, Status status);
  uint4 Load4(uint offset, Status status);
};

struct ByteStores {
  template <typename T> void Store(uint offset, T value);
  void Store2(uint offset, uint2 value);
  void Store3(uint offset, uint3 value);
  void Store4(uint offset, uint4 value);
};

// The type of `value` determines whether InterlockedMin and Max are signed.
struct ByteAtomics {
  using Int32 = OneOf<int, uint>;
  using Original32 = Optional<Out<uint>>;

  void InterlockedAdd(uint offset, uint value, Original32 original);
  void InterlockedAnd(uint offset, uint value, Original32 original);
  void InterlockedMax(uint offset, Int32 value, Original32 original);
  void InterlockedMin(uint offset, Int32 value, Original32 original);
  void InterlockedOr(uint offset, uint value, Original32 original);
  void InterlockedXor(uint offset, uint value, Original32 original);
  void InterlockedExchange(uint offset, uint value, Out<uint> original);
  void InterlockedCompareStore(uint offset, uint compare, uint value);
  void InterlockedCompareExchange(uint offset, uint compare, uint value,
                                  Out<uint> original);

  using Int64 = OneOf<int64_t, uint64_t>;
  using Original64 = Optional<Out<uint64_t>>;

  void InterlockedAdd64(uint offset, uint64_t value, Original64 original);
  void InterlockedAnd64(uint offset, uint64_t value, Original64 original);
  void InterlockedMax64(uint offset, Int64 value, Original64 original);
  void InterlockedMin64(uint offset, Int64 value, Original64 original);
  void InterlockedOr64(uint offset, uint64_t value, Original64 original);
  void InterlockedXor64(uint offset, uint64_t value, Original64 original);
  void InterlockedExchange64(uint offset, Int64 value, Out<uint64_t> original);
  void InterlockedCompareStore64(uint offset, uint64_t compare, uint64_t value);
  void InterlockedCompareExchange64(uint offset, uint64_t compare,
                                    uint64_t value, Out<uint64_t> original);

  void InterlockedExchangeFloat(uint offset, float value, Out<float> original);
  void InterlockedCompareStoreFloatBitwise(uint offset, float compare,
                                           float value);
  void InterlockedCompareExchangeFloatBitwise(uint offset, float compare,
                                              float value, Out<float> original);
};

struct Block {
  // The compiler inserts a call to this wherever the buffer is used as a T.
  Ref<Element> __contents();
};

struct TypedMethods : BufferElements, BufferSize {};
struct StructuredMethods : BufferElements, StructuredSize {};
struct RWStructuredMethods : StructuredMethods, Counter {};
struct AppendMethods : Appending, StructuredSize {};
struct ConsumeMethods : Consuming, StructuredSize {};
struct ByteMethods : ByteLoads, BufferSize {};
struct RWByteMethods : ByteMethods, ByteStores, ByteAtomics {};

} // namespace __hlsl

template <typename T = float4> __RESOURCE(Buffer, TypedMethods);
template <typename T> __RESOURCE(RWBuffer, TypedMethods);
template <typename T> __RESOURCE(RasterizerOrderedBuffer, TypedMethods);

template <typename T> __RESOURCE(StructuredBuffer, StructuredMethods);
template <typename T> __RESOURCE(RWStructuredBuffer, RWStructuredMethods);
template <typename T>
__RESOURCE(RasterizerOrderedStructuredBuffer, RWStructuredMethods);
template <typename T> __RESOURCE(AppendStructuredBuffer, AppendMethods);
template <typename T> __RESOURCE(ConsumeStructuredBuffer, ConsumeMethods);

__RESOURCE(ByteAddressBuffer, ByteMethods);
__RESOURCE(RWByteAddressBuffer, RWByteMethods);
__RESOURCE(RasterizerOrderedByteAddressBuffer, RWByteMethods);

template <typename T> __RESOURCE(ConstantBuffer, Block);
template <typename T> __RESOURCE(TextureBuffer, Block);
