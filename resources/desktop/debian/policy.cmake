# Run by CPack on the staged files: gives the documentation the form that Debian's policy asks for.

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(docs ${share}/doc/${CPACK_PACKAGE_NAME})

file(RENAME ${docs}/LICENSE ${docs}/copyright)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(CONFIGURE OUTPUT ${docs}/changelog CONTENT
"${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(CHMOD ${docs}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB man_pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip --best --no-name ${man_pages} ${docs}/changelog
    COMMAND_ERROR_IS_FATAL ANY)
