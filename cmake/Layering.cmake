# Keeps the include graph free of cycles. A target may link only libraries that
# were defined before it, and may include only their headers and its own.

# dxfold_check_layering(target SOURCES files... LINK libraries...)
function(dxfold_check_layering name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LINK" ${ARGN})
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}
    OUTPUT_VARIABLE directory)
  string(REGEX REPLACE "^(clang|llvm)/(lib/)?" "" allowed ${directory})
  foreach(library IN LISTS ARG_LINK)
    if(NOT TARGET ${library})
      message(FATAL_ERROR
        "${name} links ${library}, which must be defined before it to rule out a cycle.")
    endif()
    get_property(inherited TARGET ${library} PROPERTY DXFOLD_VISIBLE_DIRECTORIES)
    list(APPEND allowed ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_property(TARGET ${name} PROPERTY DXFOLD_VISIBLE_DIRECTORIES ${allowed})

  file(GLOB files CONFIGURE_DEPENDS *.h)
  list(TRANSFORM ARG_SOURCES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  list(APPEND files ${ARG_SOURCES})
  dxfold_check_file_names(${files})

  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.includes-checked)
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DALLOWED=${allowed}" -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${files} ${script}
    COMMENT "Checking the includes of ${name}"
    VERBATIM)
  target_sources(${name} PRIVATE ${stamp})
endfunction()

# A file name identifies one file, in a stack trace and in a search.
function(dxfold_check_file_names)
  foreach(path IN LISTS ARGN)
    cmake_path(GET path FILENAME file_name)
    get_property(other_path GLOBAL PROPERTY DXFOLD_FILE_${file_name})
    if(other_path AND NOT other_path STREQUAL path)
      message(FATAL_ERROR "${path} has the same file name as ${other_path}.")
    endif()
    set_property(GLOBAL PROPERTY DXFOLD_FILE_${file_name} ${path})
  endforeach()
endfunction()
