//===- Options.td - The command line of clang-dxc -------------------------===//

include "llvm/Option/OptParser.td"

defvar Prefixes = ["-", "/"];

class Switch<string name, string help = ""> : Flag<Prefixes, name> {
  let HelpText = !if(!empty(help), ?, help);
}
class ValueOption<string name, string value, string help = "">
    : JoinedOrSeparate<Prefixes, name>, MetaVarName<value> {
  let HelpText = !if(!empty(help), ?, help);
}

class LongOption<string name, string value, string help>
    : Separate<["--", "-"], name>, MetaVarName<value>, HelpText<help>;

def profile : ValueOption<"T", "<profile>", "Set the target profile: cs_6_N, vs_6_N or ps_6_N (N is 0 to 8), rootsig_1_0 or rootsig_1_1">;
def entry : ValueOption<"E", "<name>", "Set the entry point (default: main)">;
def define : ValueOption<"D", "<name[=value]>", "Define a macro">;
def include_directory : ValueOption<"I", "<directory>", "Add <directory> to the include search path">;
def forced_include : ValueOption<"include", "<file>", "Include <file> before the input file">;

// Outputs
def output_files : OptionGroup<"output_files">;
def Fo : ValueOption<"Fo", "<file>", "Write the container or the SPIR-V module to <file>">, Group<output_files>;
def Fc : ValueOption<"Fc", "<file>", "Write the disassembly to <file>">, Group<output_files>;
def Fe : ValueOption<"Fe", "<file>", "Write diagnostics to <file>">, Group<output_files>;
def Fh : ValueOption<"Fh", "<file>", "Write the compiled shader to <file> as a C array">, Group<output_files>;
def Vn : ValueOption<"Vn", "<name>", "Set the name of the C array of -Fh (default: g_<entry>)">;
def Frs : ValueOption<"Frs", "<file>", "Write the root signature to <file> as a container">, Group<output_files>;
def Fre : ValueOption<"Fre", "<file>", "Write the Direct3D reflection data to <file>">, Group<output_files>;
def Fsh : ValueOption<"Fsh", "<file>", "Write the shader hash to <file>">, Group<output_files>;
def reflect_json : LongOption<"reflect-json", "<file>", "Write bindings, layouts and signatures to <file> as JSON">, Group<output_files>;
def layout_header : LongOption<"layout-header", "<file>", "Write buffer layouts to <file> as C++ structs">, Group<output_files>;
def layout_namespace : LongOption<"layout-namespace", "<name>", "Set the C++ namespace of --layout-header (default: <input>_layouts)">;
def dumpbin : Switch<"dumpbin", "Disassemble the input file, which is a DXIL container">;
def P : Switch<"P", "Only preprocess, and write the result to the file of -Fi">;
def Fi : ValueOption<"Fi", "<file>", "Write the output of -P to <file> (default: <input>.i)">, Group<output_files>;
def M : Switch<"M", "Print the shader's dependencies as a Make rule, without compiling">;
def MD : Switch<"MD", "Write a dependency file for Make or Ninja while compiling">, Group<output_files>;
def MF : ValueOption<"MF", "<file>", "Write the dependency file to <file> (default: <input>.d)">, Group<output_files>;
def fcgl : Switch<"fcgl", "Print the front-end IR, without running the back end">;
def Qstrip_reflect : Switch<"Qstrip_reflect", "Omit reflection data from the container">;
def Qstrip_rootsignature : Switch<"Qstrip_rootsignature", "Omit the root signature from the container">;

// Language
def HV : ValueOption<"HV", "<year>", "Set the HLSL version: 2016, 2017, 2018, 2021 (default) or 202x">;
def enable_16bit_types : Switch<"enable-16bit-types", "Make half and the min16 types 16 bits wide">;
def Zpr : Switch<"Zpr", "Make matrices row-major unless declared otherwise">;
def Zpc : Switch<"Zpc", "Make matrices column-major unless declared otherwise (default)">;
def flegacy_macro_expansion : Switch<"flegacy-macro-expansion", "Expand macro arguments before token pasting">;
def fcheck_all_functions : Switch<"fcheck-all-functions", "Also check included functions and constant arrays that the entry point cannot reach">;
def rootsig_define : ValueOption<"rootsig-define", "<macro>", "Read the root signature from <macro>">;
def force_rootsig_ver : ValueOption<"force-rootsig-ver", "<profile>", "Set the root signature version: rootsig_1_0 or rootsig_1_1 (default)">;
def : ValueOption<"force_rootsig_ver", "">, Alias<force_rootsig_ver>;

// Code generation
def Od : Switch<"Od", "Disable optimization">;
def : Switch<"O0", "Disable optimization (alias for -Od)">, Alias<Od>;
def O3 : Switch<"O3", "Enable optimization (default); -O1 and -O2 are aliases">;
def : Switch<"O1">, Alias<O3>;
def : Switch<"O2">, Alias<O3>;
def Gis : Switch<"Gis", "Make all arithmetic precise">;
def denorm : ValueOption<"denorm", "<mode>", "Set the handling of 32-bit denormal values: any (default), preserve or ftz">;
def all_resources_bound : Switch<"all-resources-bound", "Tell the GPU driver that every resource is bound">;
def : Switch<"all_resources_bound">, Alias<all_resources_bound>;
def fkeep_unused_bindings : Switch<"fkeep-unused-bindings", "Keep the bindings of unused resources">;
def flegacy_resource_reservation : Switch<"flegacy-resource-reservation", "Reserve the explicit registers of unused resources">;
def auto_binding_space : ValueOption<"auto-binding-space", "<space>", "Set the register space of resources without register() (default: 0)">;
def res_may_alias : Switch<"res-may-alias", "Tell the GPU driver that UAVs may alias">;
def : Switch<"res_may_alias">, Alias<res_may_alias>;
def pack_optimized : Switch<"pack-optimized", "Pack signatures into fewer registers; linked stages must have identical signatures">;
def : Switch<"pack_optimized">, Alias<pack_optimized>;

// Diagnostics
def WX : Switch<"WX", "Treat warnings as errors">;
def W : Joined<["-"], "W">, MetaVarName<"no-<name>">, HelpText<"Disable the warning <name>">;
def no_warnings : Switch<"no-warnings", "Disable all warnings">;
def : Switch<"w">, Alias<no_warnings>;
def fdiagnostics_format : Joined<["-"], "fdiagnostics-format=">, MetaVarName<"<style>">,
  HelpText<"Set the format of source locations in diagnostics: clang (default), msvc or vi">;
def encoding : ValueOption<"encoding", "utf8">;
def ftime_trace_granularity : Joined<["-"], "ftime-trace-granularity=">,
  MetaVarName<"<microseconds>">, HelpText<"Omit events shorter than <microseconds> from -ftime-trace">;
def ftime_trace_EQ : Joined<["-"], "ftime-trace=">, MetaVarName<"<file>">,
  HelpText<"Write the time of each phase and pass to <file> as Chrome trace JSON">;
def : Flag<["-"], "ftime-trace">, Alias<ftime_trace_EQ>, AliasArgs<["-"]>,
  HelpText<"Print the time of each phase and pass as Chrome trace JSON">;

// Batches, help and version
def batch : LongOption<"batch", "<file>", "Compile each line of <file> as a separate command line">;
def jobs : JoinedOrSeparate<["-"], "j">, MetaVarName<"<count>">,
  HelpText<"Set the number of worker processes for --batch (default: one per core)">;
def timeout : LongOption<"timeout", "<seconds>", "Set the timeout for each shader of --batch (default: 120; 0 for none)">;
def help : Flag<["--", "-", "/"], "help">, HelpText<"Print the available options">;
def : Switch<"?">, Alias<help>;
def version : Flag<["--"], "version">, HelpText<"Print the version">;
def driver_mode : Joined<["--"], "driver-mode=">;

// Debug information
def Zi : Switch<"Zi", "Generate debug information: source locations and source text">;
def Zs : Switch<"Zs", "Generate debug information for the PDB of -Fd only, not for the container">;
def Fd : ValueOption<"Fd", "<file>", "Write debug information to the PDB <file>; if <file> ends in '/', to <file><hash>.pdb">, Group<output_files>;
def Qembed_debug : Switch<"Qembed_debug", "Embed debug information in the container (default for -Zi without -Fd)">;
def Qstrip_debug : Switch<"Qstrip_debug", "Omit debug information from the container">;
def Zsb : Switch<"Zsb", "Compute the shader hash from the code only (default)">;
def Zss : Switch<"Zss", "Compute the shader hash from the code and the source">;

// Ignored options. Each has no effect on DXC's DXIL either, or requests
// behavior that dxfold always has.
def ignored : Switch<"nologo">;
foreach name = ["Vd", "Ges", "Qstrip_priv",
                "Qunused-arguments", "Qsource_in_debug_module",
                "Qstrip_reflect_from_dxil", "enable_unbounded_descriptor_tables",
                "pack-prefix-stable", "pack_prefix_stable",
                "disable-lifetime-markers", "disable-payload-qualifiers",
                "fdiagnostics-show-option"] in
  def : Switch<name>, Alias<ignored>;

// Options that tune DXC without changing the results of a shader. Each is
// ignored with a note.
def tuning : OptionGroup<"tuning">;
let Group = tuning in {
  foreach name = ["Gfa", "Gfp", "enable-lifetime-markers",
                  "force-zero-store-lifetimes", "fdisable-loc-tracking",
                  "fnew-inlining-behavior", "ffinite-math-only",
                  "fno-finite-math-only"] in
    def : Switch<name>;
  foreach name = ["opt-enable", "opt-disable", "memdep-block-scan-limit",
                  "fspv-max-id"] in
    def : Separate<Prefixes, name>;
  def tuning_select : MultiArg<Prefixes, "opt-select", 2>;
}

// Vulkan options, parsed by VulkanOptionParser.cpp and ignored without -spirv.
def spirv : Switch<"spirv", "Generate SPIR-V for Vulkan instead of DXIL">;
def vulkan_flags : OptionGroup<"vulkan_flags">;
def vulkan : Joined<["-"], "fvk-">, Group<vulkan_flags>, MetaVarName<"<flag>">,
  HelpText<"Set a layout or binding option for -spirv, such as -fvk-use-dx-layout">;
def vulkan_code : Joined<["-"], "fspv-">, Group<vulkan_flags>, MetaVarName<"<flag>">,
  HelpText<"Set a code generation option for -spirv, such as -fspv-target-env=vulkan1.3">;
def vulkan_register : MultiArg<["-"], "fvk-bind-register", 4>, Group<vulkan_flags>;
def : MultiArg<["-"], "vkbr", 4>, Alias<vulkan_register>;
foreach name = ["fvk-b-shift", "fvk-s-shift", "fvk-t-shift", "fvk-u-shift",
                "fvk-bind-globals", "fvk-bind-resource-heap",
                "fvk-bind-sampler-heap", "fvk-bind-counter-heap"] in
  def : MultiArg<["-"], name, 2>, Group<vulkan_flags>;

// Unsupported DXC options. Each is rejected with an error that names it.
def unsupported : Switch<"metal">;
foreach name = ["link", "recompile", "ast-dump", "Odump", "Gec", "Cc", "Ni",
                "No", "Lx", "H", "Vi", "extractrootsignature",
                "no-legacy-cbuf-layout", "not_use_legacy_cbuf_load",
                "ignore-line-directives", "export-shaders-only",
                "enable-payload-qualifiers", "Qpdb_in_private",
                "Qkeep_reflect_in_dxil", "ftime-report"] in
  def : Switch<name>, Alias<unsupported>;
def unsupported_value : ValueOption<"import-binding-table", "">;
foreach name = ["default-linkage",
                "exports", "getprivate", "setprivate", "setrootsignature",
                "verifyrootsignature", "validator-version", "precise-output"] in
  def : ValueOption<name, "">, Alias<unsupported_value>;
def : Joined<["-"], "Oconfig=">, Alias<unsupported_value>;
