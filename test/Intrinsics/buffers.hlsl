// The methods of typed, structured and byte-address buffers.
// RUN: %check-values
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

struct Item { float2 position; int weight; };

Buffer<float2> Typed;                // DATA: Typed = 1.0 2.0 3.0 4.0 5.0 6.0
RWBuffer<int> RWTyped;               // DATA: RWTyped = 7 8
StructuredBuffer<Item> Items;        // DATA: Items = 0.5 1.5 2  2.5 3.5 4
ByteAddressBuffer Bytes;             // DATA: Bytes = 10..15 0.5 1.5 2
RWByteAddressBuffer Stored;
RWStructuredBuffer<uint> Counted;    // DATA: Counted = 0
                                     // DATA: Counted.counter = 5
ConsumeStructuredBuffer<Item> Stack; // DATA: Stack = 0.0 0.0 1  0.0 0.0 2
                                     // DATA: Stack.counter = 2
AppendStructuredBuffer<Item> Queue;
AppendStructuredBuffer<float2> Pairs;
ConstantBuffer<Item> Constants;      // DATA: Constants = 8.0 9.0 10
Buffer<uint> BufferArray[2];         // DATA: BufferArray[0] = 20
                                     // DATA: BufferArray[1] = 21

[numthreads(1, 1, 1)]
void main() {
  uint one = makeOpaque(1u), size, stride, status;
  appendValue(Typed.Load(one));              // EXPECT: Out = 3.0 4.0
  appendValue(RWTyped.Load(one));            // EXPECT: Out = 8
  appendValue(Items.Load(one));              // EXPECT: Out = 2.5 3.5 4
  appendValue(Items.Load(0, status).weight); // EXPECT: Out = 2
  appendValue(CheckAccessFullyMapped(status)); // EXPECT: Out = 1
  appendValue(Constants.weight);             // EXPECT: Out = 10
  appendValue(BufferArray[NonUniformResourceIndex(one)][0]); // EXPECT: Out = 21

  Typed.GetDimensions(size);
  appendValue(size);                // EXPECT: Out = 3
  Items.GetDimensions(size, stride);
  appendValue(uint2(size, stride)); // EXPECT: Out = 2 12
  Bytes.GetDimensions(size);
  appendValue(size);                // EXPECT: Out = 36

  appendValue(Bytes.Load(4));               // EXPECT: Out = 11
  appendValue(Bytes.Load2(4));              // EXPECT: Out = 11 12
  appendValue(Bytes.Load3(4 * one));        // EXPECT: Out = 11 12 13
  appendValue(Bytes.Load4(8, status));      // EXPECT: Out = 12 13 14 15
  appendValue(Bytes.Load<float2>(24));      // EXPECT: Out = 0.5 1.5
  appendValue(Bytes.Load<Item>(24).weight); // EXPECT: Out = 2
  appendValue(Bytes.Load<bool>(0));         // EXPECT: Out = 1

  Stored.Store(0, 1);                 // EXPECT: Stored = 1
  Stored.Store(4, 2.0);               // EXPECT: Stored = 2.0
  Stored.Store2(8, 3);                // EXPECT: Stored = 3 3
  Stored.Store3(16, float3(4, 5, 6)); // EXPECT: Stored = 4 5 6
  Stored.Store4(28, uint4(7, 8, 9, 10)); // EXPECT: Stored = 7 8 9 10
  Stored.Store<float>(44, one);       // EXPECT: Stored = 1.0
  Stored.Store(48, Items[1]);         // EXPECT: Stored = 2.5 3.5 4

  appendValue(Counted.IncrementCounter()); // EXPECT: Out = 5
                                           // EXPECT: Counted.counter = 6
  Queue.Append(Stack.Consume());           // EXPECT: Queue = 0.0 0.0 2
  Queue.Append(Stack.Consume());           // EXPECT: Queue = 0.0 0.0 1
  Pairs.Append(one);                       // EXPECT: Pairs = 1.0 1.0
}
