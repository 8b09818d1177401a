# dxfold_add_shaders(), which docs/library.md describes.

cmake_policy(VERSION 3.21)

# Each axis has the form NAME=a,b, and each variant the form |NAME=a|OTHER=c|.
function(_dxfold_expand_permutations result)
  set(variants "|")
  foreach(axis IN LISTS ARGN)
    if(NOT axis MATCHES "^([A-Za-z_][A-Za-z0-9_]*)=([A-Za-z0-9_.,+-]+)$")
      message(FATAL_ERROR "dxfold_add_shaders: PERMUTATIONS entry '${axis}' is not of the form NAME=a,b")
    endif()
    set(name ${CMAKE_MATCH_1})
    string(REPLACE "," ";" values ${CMAKE_MATCH_2})
    set(extended_variants)
    foreach(variant IN LISTS variants)
      foreach(value IN LISTS values)
        list(APPEND extended_variants "${variant}${name}=${value}|")
      endforeach()
    endforeach()
    set(variants ${extended_variants})
  endforeach()
  set(${result} ${variants} PARENT_SCOPE)
endfunction()

function(dxfold_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "PROFILE;ENTRY;OUTPUT_DIRECTORY"
    "SOURCES;DEFINES;INCLUDE_DIRECTORIES;OPTIONS;PERMUTATIONS")
  if(NOT ARG_PROFILE OR NOT ARG_SOURCES OR ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: dxfold_add_shaders(target PROFILE cs_6_7 SOURCES files...)")
  endif()

  set(arguments -T ${ARG_PROFILE} ${ARG_OPTIONS})
  if(ARG_ENTRY)
    list(APPEND arguments -E ${ARG_ENTRY})
  endif()
  list(TRANSFORM ARG_DEFINES PREPEND -D)
  foreach(include_directory IN LISTS ARG_INCLUDE_DIRECTORIES)
    get_filename_component(include_directory "${include_directory}" ABSOLUTE)
    list(APPEND arguments -I "${include_directory}")
  endforeach()
  if(NOT ARG_OUTPUT_DIRECTORY)
    set(ARG_OUTPUT_DIRECTORY ${target})
  endif()
  get_filename_component(output_directory "${ARG_OUTPUT_DIRECTORY}" ABSOLUTE
    BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  set(extension dxil)
  if("-spirv" IN_LIST ARG_OPTIONS)
    set(extension spv)
  endif()

  _dxfold_expand_permutations(variants ${ARG_PERMUTATIONS})
  set(outputs)
  foreach(source IN LISTS ARG_SOURCES)
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(stem "${source}" NAME_WLE)
    foreach(variant IN LISTS variants)
      string(REGEX MATCHALL "[^|]+" defines "${variant}")
      list(TRANSFORM defines PREPEND -D)
      string(REPLACE "|" "." name "${stem}${variant}${extension}")
      string(REPLACE "=" "_" name "${name}")
      set(output "${output_directory}/${name}")
      if(output IN_LIST outputs)
        message(FATAL_ERROR "dxfold_add_shaders: two SOURCES have the same output file, ${name}")
      endif()
      add_custom_command(OUTPUT "${output}"
        COMMAND ${CMAKE_COMMAND} -E make_directory "${output_directory}"
        COMMAND dxfold::clang-dxc ${arguments} ${ARG_DEFINES} ${defines}
          "${source}" -Fo "${output}" -MF "${output}.d"
        DEPENDS "${source}" dxfold::clang-dxc
        DEPFILE "${output}.d"
        COMMENT "Compiling ${name}"
        VERBATIM)
      list(APPEND outputs "${output}")
    endforeach()
  endforeach()
  add_custom_target(${target} ALL DEPENDS ${outputs})
  set_target_properties(${target} PROPERTIES DXFOLD_OUTPUTS "${outputs}")
endfunction()
