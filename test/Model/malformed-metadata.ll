; Invalid model metadata is a fatal error that names the key or the value.
; RUN: split-file %s %t && cd %t
; DEFINE: %{reject} = not %opt "-passes=dxil-verify<normal>" -disable-output 2>&1
; RUN: %{reject} key.ll | FileCheck %s --check-prefix=KEY
; RUN: %{reject} value.ll | FileCheck %s --check-prefix=VALUE
; RUN: %{reject} model.ll | FileCheck %s --check-prefix=MODEL
; RUN: %{reject} stage.ll | FileCheck %s --check-prefix=STAGE
; RUN: %{reject} attribute.ll | FileCheck %s --check-prefix=ATTRIBUTE

; KEY: malformed !dxfold metadata: unknown key 'color'
; VALUE: malformed !dxfold metadata: key 'target' has no value
; MODEL: malformed !dxfold metadata: invalid shader model '6_6'
; STAGE: malformed !dxfold metadata: unknown stage 'fragment'
; ATTRIBUTE: entry point 'main' has the unsupported stage 'fragment'

;--- key.ll
!dxfold.options = !{!0}
!0 = !{!"color"}
;--- value.ll
!dxfold.options = !{!0}
!0 = !{!"target"}
;--- model.ll
!dxfold.options = !{!0}
!0 = !{!"model", !"6_6"}
;--- stage.ll
!dxfold.entries = !{!0}
!0 = !{!"name", !"main", !"stage", !"fragment"}
;--- attribute.ll
define void @main() "hlsl.shader"="fragment" {
  ret void
}
