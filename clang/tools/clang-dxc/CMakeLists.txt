add_library(clang-dxc-objects OBJECT)
dxfold_configure_target(clang-dxc-objects
  Batch.cpp
  clang-dxc.cpp
  HugePageHeap.cpp
  Job.cpp
  OutputFiles.cpp
  WorkerPool.cpp
  LINK dxfold-driver)

dxfold_add_tool(clang-dxc LINK clang-dxc-objects)
add_custom_command(TARGET clang-dxc POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E create_symlink clang-dxc $<TARGET_FILE_DIR:clang-dxc>/clang)
# An executable written through mmap stays in the page cache in small pages, and
# starts more slowly.
target_link_options(clang-dxc PRIVATE LINKER:--no-mmap-output-file)
if(NOT DXFOLD_SANITIZE)
  target_link_options(clang-dxc PRIVATE "$<$<CONFIG:Release>:LINKER:--strip-debug>")
endif()

# A compilation runs about 5% of the executable's code. Making that code
# contiguous halves the resident memory, and saves page faults and cache misses.
# So the command is linked twice: the first copy is traced while it compiles the
# shaders in Training, and the trace is the order of functions in the second.
option(DXFOLD_ORDER_FUNCTIONS "Order the functions of a release clang-dxc by a trace" ON)
if(DXFOLD_ORDER_FUNCTIONS AND TARGET dxfold-trace
    AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT DXFOLD_SANITIZE)
  dxfold_add_tool(clang-dxc-unordered LINK clang-dxc-objects)
  target_link_options(clang-dxc-unordered PRIVATE LINKER:--strip-debug)
  set_target_properties(clang-dxc-unordered PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)

  set(order_file ${CMAKE_CURRENT_BINARY_DIR}/function-order.txt)
  file(GLOB_RECURSE training_files CONFIGURE_DEPENDS Training/*)
  add_custom_command(OUTPUT ${order_file}
    COMMAND dxfold-trace $<TARGET_FILE:clang-dxc-unordered> commands.txt ${order_file}
    DEPENDS dxfold-trace clang-dxc-unordered ${training_files}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/Training
    COMMENT "Tracing the functions of clang-dxc"
    VERBATIM)
  target_sources(clang-dxc PRIVATE ${order_file})
  set_property(TARGET clang-dxc APPEND PROPERTY LINK_DEPENDS ${order_file})
  target_link_options(clang-dxc PRIVATE
    LINKER:--symbol-ordering-file=${order_file},--no-warn-symbol-ordering)
endif()
