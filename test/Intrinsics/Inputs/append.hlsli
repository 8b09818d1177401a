// appendValue() appends a value to Out without converting it, so a test checks both the type and
// the value of a result.
RWByteAddressBuffer Out;
static uint OutOffset = 0;

template <typename T> void appendValue(T value) {
  Out.Store<T>(OutOffset, value);
  OutOffset += sizeof(T);
}

// makeOpaque() returns its argument in a form that cannot be constant-folded. The test must have a
// DATA comment that sets Zeros to 0.
ByteAddressBuffer Zeros;
template <typename T> T makeOpaque(T value) { return value + (T)Zeros.Load(0); }
