// Tests for NaN and infinity are not folded away, and precise arithmetic keeps its order.
// RUN: %check-values

StructuredBuffer<float> In; // DATA: In = nan inf 1.0 1e8
RWStructuredBuffer<int> Tests; // EXPECT: Tests = 1 1 1 1 1
RWStructuredBuffer<float> Out; // EXPECT: Out = 0.0 nan 0.0

[numthreads(1, 1, 1)]
void main() {
  Tests[0] = isnan(In[0] + 1);
  Tests[1] = isinf(In[1] * 2);
  Tests[2] = isnan(In[1] * 0);
  Tests[3] = isnan(In[1] - In[1]);
  Tests[4] = In[0] != In[0];

  precise float absorbed = (In[2] + 1e8) - 1e8;
  precise float product = In[1] * 0;
  precise float canceled = (In[2] + In[3]) - In[3];
  Out[0] = absorbed;
  Out[1] = product;
  Out[2] = canceled;
}
