//===- heaps.hlsli - Descriptor heaps -------------------------------------===//
//
// Subscripting a heap yields its Entry type, which becomes a handle when it is
// converted to a resource type.
//
//===----------------------------------------------------------------------===//

struct __resource_heap_entry {
  uint index;
};
struct __sampler_heap_entry {
  uint index;
};

struct __resource_heap {
  typedef __resource_heap_entry Entry;
};
struct __sampler_heap {
  typedef __sampler_heap_entry Entry;
};

// ResourceDescriptorHeap and SamplerDescriptorHeap, from shader model 6.6 on.
static const __resource_heap __ResourceHeap;
static const __sampler_heap __SamplerHeap;
