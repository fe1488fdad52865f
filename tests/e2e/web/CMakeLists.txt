if(ARCADE_SANITIZE)
  return()
endif()

find_program(chromium chromium NO_CACHE)
execute_process(COMMAND node --version OUTPUT_VARIABLE node_version ERROR_QUIET)
string(REGEX MATCH "[0-9.]+" node_version "${node_version}")
if(NOT TARGET site OR NOT chromium OR node_version VERSION_LESS 26)
  message(WARNING "The web tests are skipped: they need Node.js 26, and the packages in "
                  "scripts/packages/web.txt and browser.txt")
  return()
endif()

add_custom_target(web_tests ALL COMMAND ${PROJECT_SOURCE_DIR}/scripts/install-node-packages)
add_dependencies(web_tests site)

set(environment ARCADE_EXECUTABLE=${ARCADE_OUTPUT_DIR}/arcade ARCADE_SITE_DIR=${ARCADE_SITE_DIR}
                ARCADE_BUILD_DIR=${PROJECT_BINARY_DIR} CHROMIUM=${chromium})
file(GLOB tests CONFIGURE_DEPENDS *.test.ts)
foreach(test IN LISTS tests)
  cmake_path(GET test STEM name)
  add_test(NAME Web.${name} COMMAND node --test --test-reporter=spec ${test})
  set_tests_properties(Web.${name} PROPERTIES LABELS web TIMEOUT 900 ENVIRONMENT "${environment}")
endforeach()
