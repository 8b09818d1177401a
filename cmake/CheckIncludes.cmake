# cmake -DFILES=paths -DALLOWED=directories -P CheckIncludes.cmake
#
# Fails if one of FILES includes a header of the project from a directory that is not in
# ALLOWED. Layering.cmake runs this in each build.

cmake_minimum_required(VERSION 4.4)

foreach(path IN LISTS FILES)
  file(STRINGS ${path} includes REGEX "^#include \".*/")
  list(FILTER includes EXCLUDE REGEX "\"(clang|llvm|gtest)/")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE "^#include \"([^\"]*)/.*" "\\1" directory "${include}")
    if(NOT directory IN_LIST ALLOWED)
      message(SEND_ERROR
        "${path}: ${include} needs the library of ${directory}, which is not among the "
        "target's LINK dependencies.")
    endif()
  endforeach()
endforeach()
