# Run by CPack on the staged files. Debian policy requires a changelog and compressed manual pages.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(changelog ${prefix}/share/doc/arcade/changelog)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "arcade (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * See CHANGELOG.md.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
execute_process(COMMAND gzip -9n ${changelog} ${prefix}/share/man/man6/arcade.6
                COMMAND_ERROR_IS_FATAL ANY)

# dpkg-shlibdeps understates the version of libstdc++ when the compiler is newer than the
# distribution's. This file overrides it, and CPack removes the directory before packaging.
if(CPACK_ARCADE_GCC_VERSION)
  file(WRITE ${CPACK_TEMPORARY_DIRECTORY}/debian/shlibs.local
       "libstdc++ 6 libstdc++6 (>= ${CPACK_ARCADE_GCC_VERSION})\n")
endif()
