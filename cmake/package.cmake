# What is installed beside the program, and the Debian package of it all.
set(generated ${PROJECT_BINARY_DIR}/share)
add_custom_command(OUTPUT ${generated}/admit.1 DEPENDS admit VERBATIM
  COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
  COMMAND admit completion bash > ${generated}/admit
  COMMAND admit completion zsh > ${generated}/_admit
  COMMAND admit completion fish > ${generated}/admit.fish
  COMMAND admit man > ${generated}/admit.1)
add_custom_target(manuals ALL DEPENDS ${generated}/admit.1)

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ${generated}/admit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/admit DESTINATION ${data}/bash-completion/completions)
install(FILES ${generated}/_admit DESTINATION ${data}/zsh/vendor-completions)
install(FILES ${generated}/admit.fish DESTINATION ${data}/fish/vendor_completions.d)
install(DIRECTORY docs examples TYPE DOC)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The admit maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Kubernetes admission control without a cluster")
set(CPACK_PACKAGE_DESCRIPTION "Gives the API server's answer to manifests, explains, lints and tests
admission policies, and enforces change freezes as a webhook.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded only when it is needed, and so is not found by looking at the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcurl4, libssl3, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, libedit2")
include(CPack)
