# Without what trying them in the checkout leaves behind.
function(spherefit_install_examples destination)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION ${destination} COMPONENT tools
        REGEX "/examples/[^/]+/(build|node_modules|package-lock[.]json|[.]godot|[^/]*[.](import|uid))$" EXCLUDE)
endfunction()

if(WIN32)
    add_subdirectory(windows)
    return()
endif()

include(GNUInstallDirs)

install(TARGETS spherefit spherefit-import spherefit-editor COMPONENT tools)
install(FILES spherefit-editor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT tools)
install(FILES spherefit.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT tools)
install(FILES ../resources/icons/logo.svg RENAME spherefit.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT tools)
install(FILES spherefit.1 spherefit-editor.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT tools)

# Laid out as in the repository, so that the same links work in both.
set(manual ${CMAKE_INSTALL_DATADIR}/doc/spherefit)
install(FILES ../LICENSE RENAME copyright DESTINATION ${manual} COMPONENT tools)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${manual} COMPONENT tools)
install(DIRECTORY ../docs DESTINATION ${manual} COMPONENT tools PATTERN take EXCLUDE)
spherefit_install_examples(${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME spherefit)
set(CPACK_PACKAGE_CONTACT "The SphereFit project")
set(CPACK_PACKAGE_DESCRIPTION "An editor and a command line that place, fit and score collision spheres,
and the small C++ library that tests them in a game.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins, which no program links.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7.2-5~)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libglm-dev")
include(CPack)

if(SPHEREFIT_BUILD_TESTS)
    add_test(NAME manual.EveryLinkLeadsSomewhere
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_links.py ${PROJECT_SOURCE_DIR} docs/README.md)
endif()

# A .deb can depend only on the system's own libraries.
find_program(DPKG_DEB dpkg-deb)
if(SPHEREFIT_BUILD_TESTS AND DPKG_DEB AND WITH_DISPLAY AND Qt6_DIR MATCHES "^/usr/lib/")
    add_test(NAME package.OpensTheSampleAndFitsAModel
        COMMAND ${WITH_DISPLAY} ${CMAKE_CURRENT_SOURCE_DIR}/check ${PROJECT_BINARY_DIR})
endif()
