//===- VulkanPipeline.cpp - Creates compute and graphics pipelines --------===//

#include "Runner/Vulkan/VulkanPipeline.h"

using namespace llvm;

namespace dxfold::run {

namespace {
/// The specialization constants that have a DATA directive.
struct Specialization {
  Specialization(ArrayRef<SPIRVModule> Modules, ResourceBinder &Binder);

  std::vector<VkSpecializationMapEntry> Entries;
  std::vector<uint8_t> Values;
  VkSpecializationInfo Info;
};
} // namespace

Specialization::Specialization(ArrayRef<SPIRVModule> Modules,
                               ResourceBinder &Binder) {
  for (const SPIRVModule &Module : Modules)
    for (const SPIRVVariable &Variable : Module.Variables) {
      Resource *Value = Variable.Role == SPIRVVariable::Specialization
                            ? Binder.findResource(Variable.Decl, 0)
                            : nullptr;
      if (!Value)
        continue;
      Entries.push_back(
          {Variable.Binding, uint32_t(Values.size()), Variable.Decl.Stride});
      append_range(Values, Value->Bytes);
      Values.resize(Entries.back().offset + Entries.back().size);
    }
  Info = {uint32_t(Entries.size()), Entries.data(), Values.size(),
          Values.data()};
}

static VkPipelineShaderStageCreateInfo
createShaderStage(const VulkanDevice &Dev, const SPIRVModule &Module,
                  const Specialization &Constants) {
  VkShaderModuleCreateInfo Code{
      .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
      .codeSize = Module.Code.size() * sizeof(uint32_t),
      .pCode = Module.Code.data()};
  VkPipelineShaderStageCreateInfo Info{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
      .stage = Module.Stage,
      .pName = Module.EntryName.c_str(),
      .pSpecializationInfo = &Constants.Info};
  checkResult(vkCreateShaderModule(Dev.Handle, &Code, nullptr, &Info.module));
  return Info;
}

static VkPipeline
createGraphicsPipeline(const VulkanDevice &Dev,
                       ArrayRef<VkPipelineShaderStageCreateInfo> StageInfos,
                       VkPipelineLayout Layout, const DrawFormats &Formats) {
  VkPipelineVertexInputStateCreateInfo VertexInput{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
      .vertexBindingDescriptionCount = uint32_t(Formats.Buffers.size()),
      .pVertexBindingDescriptions = Formats.Buffers.data(),
      .vertexAttributeDescriptionCount = uint32_t(Formats.Inputs.size()),
      .pVertexAttributeDescriptions = Formats.Inputs.data()};
  VkPipelineInputAssemblyStateCreateInfo Assembly{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
  VkViewport ViewportBounds{.width = float(Formats.Size.width),
                            .height = float(Formats.Size.height),
                            .maxDepth = 1};
  VkRect2D Scissor{.extent = Formats.Size};
  VkPipelineViewportStateCreateInfo Viewport{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
      .viewportCount = 1,
      .pViewports = &ViewportBounds,
      .scissorCount = 1,
      .pScissors = &Scissor};
  VkPipelineRasterizationStateCreateInfo Rasterizer{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
      .frontFace = VK_FRONT_FACE_CLOCKWISE,
      .lineWidth = 1};
  VkPipelineMultisampleStateCreateInfo Multisample{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
      .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
  VkPipelineDepthStencilStateCreateInfo Depth{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
      .depthTestEnable = VK_TRUE,
      .depthWriteEnable = VK_TRUE,
      .depthCompareOp = VK_COMPARE_OP_ALWAYS};
  uint32_t TargetCount = Formats.Targets.size();
  std::vector<VkPipelineColorBlendAttachmentState> BlendAttachments(
      TargetCount, {.colorWriteMask = 0b1111});
  VkPipelineColorBlendStateCreateInfo Blend{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
      .attachmentCount = TargetCount,
      .pAttachments = BlendAttachments.data()};
  VkPipelineRenderingCreateInfo Targets{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
      .colorAttachmentCount = TargetCount,
      .pColorAttachmentFormats = Formats.Targets.data(),
      .depthAttachmentFormat = Formats.Depth};
  VkGraphicsPipelineCreateInfo Info{
      .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
      .pNext = &Targets,
      .stageCount = uint32_t(StageInfos.size()),
      .pStages = StageInfos.data(),
      .pVertexInputState = &VertexInput,
      .pInputAssemblyState = &Assembly,
      .pViewportState = &Viewport,
      .pRasterizationState = &Rasterizer,
      .pMultisampleState = &Multisample,
      .pDepthStencilState = &Depth,
      .pColorBlendState = &Blend,
      .layout = Layout};
  VkPipeline Pipeline = nullptr;
  checkResult(vkCreateGraphicsPipelines(Dev.Handle, nullptr, 1, &Info, nullptr,
                                        &Pipeline));
  return Pipeline;
}

VkPipeline createPipeline(const VulkanDevice &Dev,
                          ArrayRef<SPIRVModule> Modules,
                          VkPipelineLayout Layout, const DrawFormats &Formats,
                          ResourceBinder &Binder) {
  Specialization Constants(Modules, Binder);
  SmallVector<VkPipelineShaderStageCreateInfo, 2> StageInfos;
  for (const SPIRVModule &Module : Modules)
    StageInfos.push_back(createShaderStage(Dev, Module, Constants));
  if (Modules[0].Stage != VK_SHADER_STAGE_COMPUTE_BIT)
    return createGraphicsPipeline(Dev, StageInfos, Layout, Formats);
  VkComputePipelineCreateInfo Info{
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = StageInfos[0],
      .layout = Layout};
  VkPipeline Pipeline = nullptr;
  checkResult(vkCreateComputePipelines(Dev.Handle, nullptr, 1, &Info, nullptr,
                                       &Pipeline));
  return Pipeline;
}

} // namespace dxfold::run
