//===- VulkanSubmission.cpp - One dispatch or draw on a Vulkan device -----===//

#include "Runner/Vulkan/VulkanSubmission.h"
#include "Runner/Support/RunnerErrors.h"
#include "Runner/Vulkan/VulkanPipeline.h"
#include "llvm/ADT/Sequence.h"
#include <map>
#include <utility>

using namespace llvm;

namespace dxfold::run {

namespace {
/// The device's copy of a resource. For a texture, Buffer is the staging buffer
/// of Image.
struct DeviceStorage {
  MutableArrayRef<uint8_t> HostBytes;
  VkBuffer Buffer = nullptr;
  void *MappedMemory = nullptr;
  VkImage Image = nullptr;
  VkImageView View = nullptr;
  std::vector<VkBufferImageCopy> MipCopies;
};

/// An attachment without an image view. Its load operation keeps the existing
/// contents.
constexpr VkRenderingAttachmentInfo DefaultAttachment{
    .sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
    .imageLayout = VK_IMAGE_LAYOUT_GENERAL};

class Submission {
public:
  Submission(const VulkanDevice &Dev, ArrayRef<SPIRVModule> Modules,
             ResourceBinder &Binder)
      : Dev(Dev), Modules(Modules), Binder(Binder) {
    for (const SPIRVModule &Module : Modules)
      append_range(Variables, Module.Variables);
  }
  Error run(std::array<uint32_t, 3> Counts);

private:
  DeviceStorage &uploadBytes(MutableArrayRef<uint8_t> Bytes);
  VkImageView createImage(const SPIRVVariable &Variable, Resource &Texture);
  VkBufferView createBufferView(const SPIRVVariable &Variable,
                                Resource &Buffer);
  VkSampler createSampler(const SamplerState &State);
  void bindVariable(const SPIRVVariable &Variable, uint32_t Index,
                    Resource &BoundResource);
  void bindVertexBuffer(const SPIRVVariable &Input, uint32_t Row,
                        Resource &BoundResource);
  void bindAttachment(const SPIRVVariable &Output, uint32_t Row,
                      Resource &BoundResource);
  void createDescriptorSets();
  Error bindAllVariables();
  void recordDraw(uint32_t VertexCount, uint32_t InstanceCount);
  void beginCommands();
  void recordMemoryBarrier();
  void submitAndReadBack();

  const VulkanDevice &Dev;
  ArrayRef<SPIRVModule> Modules;
  std::vector<SPIRVVariable> Variables;
  ResourceBinder &Binder;
  VkCommandBuffer Commands = nullptr;
  VkPipelineLayout Layout = nullptr;
  std::vector<VkDescriptorSet> Sets;
  DrawFormats Formats;
  std::vector<VkRenderingAttachmentInfo> Targets;
  VkRenderingAttachmentInfo Depth = DefaultAttachment;
  /// Keyed by the address of the host data, since two variables may share a
  /// resource.
  std::map<const uint8_t *, DeviceStorage> UploadedStorage;
};
} // namespace

static constexpr uint32_t PushConstantSize = 128;

static VkFormat getVulkanFormat(const SPIRVVariable &Variable,
                                TexelFormat Texel) {
  if (Variable.Role == SPIRVVariable::Depth)
    return VK_FORMAT_D32_SFLOAT;
  if (Variable.Has64BitTexels)
    return Texel.IsSigned ? VK_FORMAT_R64_SINT : VK_FORMAT_R64_UINT;
  // For each component width, VkFormat has an equally spaced group of formats
  // per channel count, with UINT, SINT and SFLOAT in that order.
  bool Is16Bit = Texel.Component.Width == 16;
  unsigned Kind = Texel.Component.IsFloat ? 2 : Texel.IsSigned;
  unsigned OneChannelFormat = Is16Bit ? VK_FORMAT_R16_UINT : VK_FORMAT_R32_UINT;
  unsigned TwoChannelFormat =
      Is16Bit ? VK_FORMAT_R16G16_UINT : VK_FORMAT_R32G32_UINT;
  return VkFormat(
      OneChannelFormat +
      (TwoChannelFormat - OneChannelFormat) * (Texel.ChannelCount - 1) + Kind);
}

DeviceStorage &Submission::uploadBytes(MutableArrayRef<uint8_t> Bytes) {
  DeviceStorage &Storage = UploadedStorage[Bytes.data()];
  if (Storage.Buffer)
    return Storage;
  Storage.HostBytes = Bytes;
  // Shaders access a 16-bit value of a byte-address buffer through its word.
  VkDeviceSize Size = alignTo(std::max<size_t>(Bytes.size(), 1), 4);
  VkBufferCreateInfo Info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                          .size = Size,
                          // Transfer, texel, uniform, storage, index and
                          // vertex.
                          .usage = VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT - 1};
  checkResult(vkCreateBuffer(Dev.Handle, &Info, nullptr, &Storage.Buffer));
  VkMemoryRequirements Requirements;
  vkGetBufferMemoryRequirements(Dev.Handle, Storage.Buffer, &Requirements);
  VkDeviceMemory Memory = Dev.allocateMemory(Requirements);
  checkResult(vkBindBufferMemory(Dev.Handle, Storage.Buffer, Memory, 0));
  checkResult(vkMapMemory(Dev.Handle, Memory, 0, VK_WHOLE_SIZE, 0,
                          &Storage.MappedMemory));
  copy(Bytes, static_cast<uint8_t *>(Storage.MappedMemory));
  return Storage;
}

static VkImageViewType getViewType(const ResourceDecl &Decl) {
  if (Decl.isCube())
    return Decl.isArray() ? VK_IMAGE_VIEW_TYPE_CUBE_ARRAY
                          : VK_IMAGE_VIEW_TYPE_CUBE;
  return VkImageViewType(
      (Decl.isArray() ? VK_IMAGE_VIEW_TYPE_1D_ARRAY : VK_IMAGE_VIEW_TYPE_1D) +
      Decl.getDimensionCount() - 1);
}

static VkImageUsageFlags getImageUsage(const SPIRVVariable &Image) {
  if (Image.Role == SPIRVVariable::RenderTarget)
    return VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
  if (Image.Role == SPIRVVariable::Depth)
    return VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
  return Image.Decl.IsWritable ? VK_IMAGE_USAGE_STORAGE_BIT
                               : VK_IMAGE_USAGE_SAMPLED_BIT;
}

static std::vector<VkBufferImageCopy>
buildMipCopies(const Resource &Texture, ResourceKind Kind,
               VkImageAspectFlags Aspect) {
  std::vector<VkBufferImageCopy> MipCopies;
  for (uint32_t Mip : seq(Texture.Shape.MipCount)) {
    auto [Width, Height, Depth] = Texture.Shape.getMipSize(Mip, Kind);
    uint32_t LayerCount =
        Kind == ResourceKind::Texture3D ? 1 : std::exchange(Depth, 1);
    MipCopies.push_back({.bufferOffset = Texture.Shape.countTexels(Mip, Kind) *
                                         Texture.Format.getByteSize(),
                         .imageSubresource = {Aspect, Mip, 0, LayerCount},
                         .imageExtent = {Width, Height, Depth}});
  }
  return MipCopies;
}

VkImageView Submission::createImage(const SPIRVVariable &Variable,
                                    Resource &Texture) {
  const ResourceDecl &Decl = Variable.Decl;
  DeviceStorage &Storage = uploadBytes(Texture.Bytes);
  // Two stages may read one texture.
  if (Storage.View)
    return Storage.View;
  VkImageAspectFlags Aspect = Variable.Role == SPIRVVariable::Depth
                                  ? VK_IMAGE_ASPECT_DEPTH_BIT
                                  : VK_IMAGE_ASPECT_COLOR_BIT;
  Storage.MipCopies = buildMipCopies(Texture, Decl.Kind, Aspect);
  VkImageCreateInfo Info{
      .sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
      .flags = Decl.isCube()
                   ? VkImageCreateFlags(VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT)
                   : 0,
      .imageType = VkImageType(Decl.getDimensionCount() - 1),
      .format = getVulkanFormat(Variable, Texture.Format),
      .extent = Storage.MipCopies[0].imageExtent,
      .mipLevels = Texture.Shape.MipCount,
      .arrayLayers = Storage.MipCopies[0].imageSubresource.layerCount,
      .samples = VK_SAMPLE_COUNT_1_BIT,
      .usage = getImageUsage(Variable) | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
               VK_IMAGE_USAGE_TRANSFER_DST_BIT};
  checkResult(vkCreateImage(Dev.Handle, &Info, nullptr, &Storage.Image));
  VkMemoryRequirements Requirements;
  vkGetImageMemoryRequirements(Dev.Handle, Storage.Image, &Requirements);
  checkResult(vkBindImageMemory(Dev.Handle, Storage.Image,
                                Dev.allocateMemory(Requirements), 0));

  VkImageSubresourceRange AllSubresources{Aspect, 0, Info.mipLevels, 0,
                                          Info.arrayLayers};
  VkImageMemoryBarrier LayoutTransition{
      .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
      .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
      .newLayout = VK_IMAGE_LAYOUT_GENERAL,
      .image = Storage.Image,
      .subresourceRange = AllSubresources};
  vkCmdPipelineBarrier(Commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                       VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0, nullptr, 0,
                       nullptr, 1, &LayoutTransition);
  vkCmdCopyBufferToImage(Commands, Storage.Buffer, Storage.Image,
                         VK_IMAGE_LAYOUT_GENERAL, Storage.MipCopies.size(),
                         Storage.MipCopies.data());

  VkImageViewCreateInfo ViewInfo{.sType =
                                     VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                 .image = Storage.Image,
                                 .viewType = getViewType(Decl),
                                 .format = Info.format,
                                 .subresourceRange = AllSubresources};
  checkResult(vkCreateImageView(Dev.Handle, &ViewInfo, nullptr, &Storage.View));
  return Storage.View;
}

VkBufferView Submission::createBufferView(const SPIRVVariable &Variable,
                                          Resource &Buffer) {
  VkBufferViewCreateInfo Info{
      .sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
      .buffer = uploadBytes(Buffer.Bytes).Buffer,
      .format = getVulkanFormat(Variable, Buffer.Format),
      .range = VK_WHOLE_SIZE};
  VkBufferView View = nullptr;
  checkResult(vkCreateBufferView(Dev.Handle, &Info, nullptr, &View));
  return View;
}

/// The values of the runner's filter, address mode and comparison enums equal
/// Vulkan's.
VkSampler Submission::createSampler(const SamplerState &State) {
  VkSamplerCreateInfo Info{
      .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
      .magFilter = VkFilter(State.IsMagLinear),
      .minFilter = VkFilter(State.IsMinLinear),
      .mipmapMode = VkSamplerMipmapMode(State.IsMipLinear),
      .addressModeU = VkSamplerAddressMode(State.AddressModes[0]),
      .addressModeV = VkSamplerAddressMode(State.AddressModes[1]),
      .addressModeW = VkSamplerAddressMode(State.AddressModes[2]),
      .compareEnable = State.CompareFunc != ComparisonFunc::Never,
      .compareOp = VkCompareOp(State.CompareFunc),
      .maxLod = State.MaxLOD};
  VkSampler Sampler = nullptr;
  checkResult(vkCreateSampler(Dev.Handle, &Info, nullptr, &Sampler));
  return Sampler;
}

void Submission::bindVertexBuffer(const SPIRVVariable &Input, uint32_t Row,
                                  Resource &BoundResource) {
  uint32_t Location = Input.Binding + Row;
  Formats.Buffers.push_back({Location, BoundResource.Format.getByteSize()});
  Formats.Inputs.push_back(
      {Location, Location, getVulkanFormat(Input, BoundResource.Format)});
  VkDeviceSize Offset = 0;
  vkCmdBindVertexBuffers(Commands, Location, 1,
                         &uploadBytes(BoundResource.Bytes).Buffer, &Offset);
}

void Submission::bindAttachment(const SPIRVVariable &Output, uint32_t Row,
                                Resource &BoundResource) {
  Formats.Size = {BoundResource.Shape.Size[0], BoundResource.Shape.Size[1]};
  VkFormat Format = getVulkanFormat(Output, BoundResource.Format);
  VkImageView View = createImage(Output, BoundResource);
  if (Output.Role == SPIRVVariable::Depth) {
    Formats.Depth = Format;
    Depth.imageView = View;
    return;
  }
  size_t Location = Output.Binding + Row;
  Targets.resize(std::max(Targets.size(), Location + 1), DefaultAttachment);
  Formats.Targets.resize(Targets.size());
  Formats.Targets[Location] = Format;
  Targets[Location].imageView = View;
}

void Submission::bindVariable(const SPIRVVariable &Variable, uint32_t Index,
                              Resource &BoundResource) {
  if (Variable.Role == SPIRVVariable::VertexInput)
    return bindVertexBuffer(Variable, Index, BoundResource);
  if (Variable.Role >= SPIRVVariable::RenderTarget)
    return bindAttachment(Variable, Index, BoundResource);
  VkDescriptorImageInfo Image{.imageLayout = VK_IMAGE_LAYOUT_GENERAL};
  VkDescriptorBufferInfo Buffer{.range = VK_WHOLE_SIZE};
  VkBufferView TexelView = nullptr;
  if (Variable.Role == SPIRVVariable::Counter)
    Buffer.buffer =
        uploadBytes({reinterpret_cast<uint8_t *>(&BoundResource.Counter),
                     sizeof(BoundResource.Counter)})
            .Buffer;
  else if (Variable.Decl.Kind == ResourceKind::Sampler)
    Image.sampler = createSampler(BoundResource.Sampler);
  else if (Variable.Decl.isTexture())
    Image.imageView = createImage(Variable, BoundResource);
  else if (Variable.Decl.Kind == ResourceKind::TypedBuffer)
    TexelView = createBufferView(Variable, BoundResource);
  else
    Buffer.buffer = uploadBytes(BoundResource.Bytes).Buffer;
  VkWriteDescriptorSet Write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                             .dstSet = Sets[Variable.Set],
                             .dstBinding = Variable.Binding,
                             .dstArrayElement = Index,
                             .descriptorCount = 1,
                             .descriptorType = Variable.Type,
                             .pImageInfo = &Image,
                             .pBufferInfo = &Buffer,
                             .pTexelBufferView = &TexelView};
  vkUpdateDescriptorSets(Dev.Handle, 1, &Write, 0, nullptr);
}

void Submission::createDescriptorSets() {
  std::vector<std::map<uint32_t, VkDescriptorSetLayoutBinding>> BindingsBySet(
      1);
  std::vector<VkDescriptorPoolSize> PoolSizes = {
      {VK_DESCRIPTOR_TYPE_SAMPLER, 1}};
  for (const SPIRVVariable &V : Variables) {
    if (V.Role > SPIRVVariable::Counter)
      continue;
    BindingsBySet.resize(std::max<size_t>(BindingsBySet.size(), V.Set + 1));
    BindingsBySet[V.Set][V.Binding] = {V.Binding, V.Type, V.Decl.Count,
                                       VK_SHADER_STAGE_ALL};
    PoolSizes.push_back({V.Type, V.Decl.Count});
  }
  std::vector<VkDescriptorSetLayout> Layouts;
  for (const auto &Set : BindingsBySet) {
    auto Bindings = to_vector(make_second_range(Set));
    VkDescriptorSetLayoutCreateInfo Info{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = uint32_t(Bindings.size()),
        .pBindings = Bindings.data()};
    checkResult(vkCreateDescriptorSetLayout(Dev.Handle, &Info, nullptr,
                                            &Layouts.emplace_back()));
  }

  uint32_t Count = Layouts.size();
  VkDescriptorPoolCreateInfo Pool{
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
      .maxSets = Count,
      .poolSizeCount = uint32_t(PoolSizes.size()),
      .pPoolSizes = PoolSizes.data()};
  VkDescriptorSetAllocateInfo Allocation{
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
      .descriptorSetCount = Count,
      .pSetLayouts = Layouts.data()};
  checkResult(vkCreateDescriptorPool(Dev.Handle, &Pool, nullptr,
                                     &Allocation.descriptorPool));
  Sets.resize(Count);
  checkResult(vkAllocateDescriptorSets(Dev.Handle, &Allocation, Sets.data()));

  VkPushConstantRange PushConstantRange{VK_SHADER_STAGE_ALL, 0,
                                        PushConstantSize};
  VkPipelineLayoutCreateInfo Info{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
      .setLayoutCount = Count,
      .pSetLayouts = Layouts.data(),
      .pushConstantRangeCount = 1,
      .pPushConstantRanges = &PushConstantRange};
  checkResult(vkCreatePipelineLayout(Dev.Handle, &Info, nullptr, &Layout));
}

/// An array element that has no DATA directive is bound to the first element
/// that has one.
Error Submission::bindAllVariables() {
  for (const SPIRVVariable &Variable : Variables) {
    if (Variable.Role == SPIRVVariable::Specialization)
      continue;
    std::vector<Resource *> Elements;
    for (uint32_t Index : seq(Variable.Decl.Count))
      Elements.push_back(Binder.findResource(Variable.Decl, Index));
    auto FirstBound = find_if(Elements, std::identity());
    if (FirstBound == Elements.end())
      return createError("no resource is bound to {0}", Variable.Decl.Name);
    if (Variable.Role == SPIRVVariable::PushConstant) {
      std::vector<uint8_t> Bytes = (*FirstBound)->Bytes;
      Bytes.resize(PushConstantSize);
      vkCmdPushConstants(Commands, Layout, VK_SHADER_STAGE_ALL, 0, Bytes.size(),
                         Bytes.data());
      continue;
    }
    for (auto [Index, Element] : enumerate(Elements))
      bindVariable(Variable, Index, Element ? *Element : **FirstBound);
  }
  return Error::success();
}

void Submission::beginCommands() {
  VkCommandPoolCreateInfo Pool{VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
  VkCommandBufferAllocateInfo Allocation{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
      .commandBufferCount = 1};
  checkResult(
      vkCreateCommandPool(Dev.Handle, &Pool, nullptr, &Allocation.commandPool));
  checkResult(vkAllocateCommandBuffers(Dev.Handle, &Allocation, &Commands));
  VkCommandBufferBeginInfo BeginInfo{
      VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  checkResult(vkBeginCommandBuffer(Commands, &BeginInfo));
}

void Submission::recordMemoryBarrier() {
  VkMemoryBarrier Barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr,
                          VK_ACCESS_MEMORY_WRITE_BIT,
                          VK_ACCESS_MEMORY_READ_BIT};
  vkCmdPipelineBarrier(Commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT |
                           VK_PIPELINE_STAGE_HOST_BIT,
                       0, 1, &Barrier, 0, nullptr, 0, nullptr);
}

void Submission::submitAndReadBack() {
  for (const DeviceStorage &Storage : make_second_range(UploadedStorage))
    if (Storage.Image)
      vkCmdCopyImageToBuffer(Commands, Storage.Image, VK_IMAGE_LAYOUT_GENERAL,
                             Storage.Buffer, Storage.MipCopies.size(),
                             Storage.MipCopies.data());
  recordMemoryBarrier();
  checkResult(vkEndCommandBuffer(Commands));
  VkQueue Queue = nullptr;
  vkGetDeviceQueue(Dev.Handle, 0, 0, &Queue);
  VkSubmitInfo Info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                    .commandBufferCount = 1,
                    .pCommandBuffers = &Commands};
  checkResult(vkQueueSubmit(Queue, 1, &Info, nullptr));
  checkResult(vkQueueWaitIdle(Queue));
  for (const DeviceStorage &Storage : make_second_range(UploadedStorage))
    std::copy_n(static_cast<uint8_t *>(Storage.MappedMemory),
                Storage.HostBytes.size(), Storage.HostBytes.begin());
}

void Submission::recordDraw(uint32_t VertexCount, uint32_t InstanceCount) {
  VkRenderingInfo Info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                       .renderArea = {.extent = Formats.Size},
                       .layerCount = 1,
                       .colorAttachmentCount = uint32_t(Targets.size()),
                       .pColorAttachments = Targets.data(),
                       .pDepthAttachment = &Depth};
  vkCmdBeginRendering(Commands, &Info);
  vkCmdDraw(Commands, VertexCount, InstanceCount, 0, 0);
  vkCmdEndRendering(Commands);
}

Error Submission::run(std::array<uint32_t, 3> Counts) {
  beginCommands();
  createDescriptorSets();
  if (Error E = bindAllVariables())
    return E;
  recordMemoryBarrier();
  bool IsCompute = Modules[0].Stage == VK_SHADER_STAGE_COMPUTE_BIT;
  VkPipelineBindPoint BindPoint = IsCompute ? VK_PIPELINE_BIND_POINT_COMPUTE
                                            : VK_PIPELINE_BIND_POINT_GRAPHICS;
  vkCmdBindPipeline(Commands, BindPoint,
                    createPipeline(Dev, Modules, Layout, Formats, Binder));
  vkCmdBindDescriptorSets(Commands, BindPoint, Layout, 0, Sets.size(),
                          Sets.data(), 0, nullptr);
  if (IsCompute)
    vkCmdDispatch(Commands, Counts[0], Counts[1], Counts[2]);
  else
    recordDraw(Counts[0], Counts[1]);
  recordMemoryBarrier();
  submitAndReadBack();
  return Error::success();
}

Error submitShaders(const VulkanDevice &Dev, ArrayRef<SPIRVModule> Modules,
                    ResourceBinder &Binder, std::array<uint32_t, 3> Counts) {
  return Submission(Dev, Modules, Binder).run(Counts);
}

} // namespace dxfold::run
