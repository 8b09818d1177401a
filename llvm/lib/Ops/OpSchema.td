//===- OpSchema.td - TableGen classes for DXIL operations -----------------===//
//
// Each field of OpTable initializes the member of OpInfo that has the same
// name. OpInfo.h documents the values.
//
//===----------------------------------------------------------------------===//

include "llvm/TableGen/SearchableTable.td"

class OpType;
foreach Name = ["Void", "Overload", "I1", "I8", "I16", "I32", "I64", "Half",
                "Float", "Double", "Handle", "ResRet", "CBufRet", "Dimensions",
                "SamplePos", "TwoI32", "I32Carry", "DoubleWords", "FourI32",
                "FourOverloads", "ResBind", "ResourceProperties"] in
  def Name : OpType;

class OpEffect;
foreach Name = ["Pure", "ReadsConstant", "ReadsResource", "ReadsState",
                "WritesState", "Fence"] in
  def Name : OpEffect;

class OpStage;
def Compute : OpStage;
def Vertex : OpStage;
def Pixel : OpStage;

// The DAG operator of an operand list. The names in the list are enumerators of
// `Operand`.
def ins;

// A list of `Count` operands that have the same type and name.
class RepeatedOperand<OpType Type, string Name, int Count> {
  dag Ins = !dag(ins, !listsplat(Type, Count), !listsplat(Name, Count));
}

// Ops of one class share their declarations.
class OpClass<string Name, OpType ReturnType, dag Parameters> {
  string ClassName = Name;
  OpType ResultType = ReturnType;
  dag Arguments = Parameters;
}

class Op<int OpcodeValue, OpClass Signature, list<OpType> OverloadTypes,
         OpEffect MemoryEffect> {
  bits<16> EnumValue = OpcodeValue;
  // The x of the earliest shader model 6.x that has the op.
  int MinModelMinor = 0;
  list<OpStage> StageList = [Compute, Vertex, Pixel];
  bit IsConvergent = false;
  bit UsesDerivatives = false;
  string ImpliedFlag = "None";
  string FinalAttribute = !cond(!eq(MemoryEffect, Pure) : "ReadNone",
                                !eq(MemoryEffect, WritesState) : "None",
                                !eq(MemoryEffect, Fence) : "NoDuplicate",
                                true : "ReadOnly");
  string Name = NAME;
  string Class = Signature.ClassName;
  string DeclarationClass = Signature.ClassName;

  code Opcode = "Op::" # NAME;
  code Effect = "OpEffect::" # MemoryEffect;
  code Result = "OpType::" # Signature.ResultType;
  code Operands = "{" # !interleave(
      !foreach(I, !range(!size(Signature.Arguments)),
      "{OpType::" # !getdagarg<OpType>(Signature.Arguments, I) # ", Operand::" #
      !getdagname(Signature.Arguments, I) # "}"), ", ") # "}";
  code Overloads = "{" # !interleave(
      !foreach(T, OverloadTypes, "OpType::" # T), ", ") # "}";
  code MinModel = "{6, " # MinModelMinor # "}";
  code Stages = "{" # !interleave(
      !foreach(S, StageList, "ShaderStage::" # S), ", ") # "}";
  code Attribute = "OpAttribute::" # FinalAttribute;
  code ImpliedFlags = "ShaderFlag::" # ImpliedFlag;
}

def OpEnum : GenericEnum {
  let FilterClass = "Op";
  let NameField = "Name";
  let ValueField = "EnumValue";
}

def OpTable : GenericTable {
  let FilterClass = "Op";
  let CppTypeName = "OpInfo";
  let Fields = ["Opcode", "Name", "Class", "DeclarationClass", "Result",
                "Operands", "Overloads", "Effect", "IsConvergent",
                "UsesDerivatives", "MinModel", "Stages", "ImpliedFlags",
                "Attribute"];
  string TypeOf_Opcode = "code";
  string TypeOf_Result = "code";
  string TypeOf_Operands = "code";
  string TypeOf_Overloads = "code";
  string TypeOf_Effect = "code";
  string TypeOf_MinModel = "code";
  string TypeOf_Stages = "code";
  string TypeOf_ImpliedFlags = "code";
  string TypeOf_Attribute = "code";
}
