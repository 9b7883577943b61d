# The zip of the cross build: the programs with all that they load, and the runtime in a folder of its own.
set(libraries ${SPHEREFIT_WINDOWS_LIBRARIES})

file(GLOB dlls ${libraries}/bin/*.dll)
list(FILTER dlls EXCLUDE REGEX "Qt6Test")
foreach(name libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll
        OUTPUT_VARIABLE dll OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND dlls ${dll})
endforeach()
install(FILES ${dlls} qt.conf DESTINATION . COMPONENT tools)
install(FILES ${libraries}/plugins/platforms/qwindows.dll DESTINATION plugins/platforms COMPONENT tools)
install(FILES ${libraries}/plugins/imageformats/qjpeg.dll DESTINATION plugins/imageformats COMPONENT tools)
install(CODE "file(GLOB_RECURSE dlls \"\${CMAKE_INSTALL_PREFIX}/*.dll\")
    execute_process(COMMAND ${CMAKE_STRIP} \${dlls} COMMAND_ERROR_IS_FATAL ANY)" COMPONENT tools)

# SphereFit's own translations are inside the editor. These are for Qt's buttons and dialogs.
foreach(language de zh_TW)
    install(FILES ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}/qtbase_${language}.qm
        DESTINATION translations COMPONENT tools)
endforeach()

install(CODE "execute_process(COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual.py ${PROJECT_SOURCE_DIR}
    \"\${CMAKE_INSTALL_PREFIX}/manual\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT tools)
spherefit_install_examples(.)

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME LICENSE.txt DESTINATION . COMPONENT tools)
install(FILES licenses.txt RENAME README.txt DESTINATION licenses COMPONENT tools)
file(GLOB notices ${libraries}/share/doc/*/copyright)
list(FILTER notices EXCLUDE REGEX "/(googletest|rapidcheck)/copyright")
foreach(package gcc-mingw-w64-base libz-mingw-w64 mingw-w64-common qt6-translations-l10n)
    list(APPEND notices /usr/share/doc/${package}/copyright)
endforeach()
foreach(notice IN LISTS notices)
    cmake_path(GET notice PARENT_PATH folder)
    cmake_path(GET folder FILENAME package)
    install(FILES ${notice} RENAME ${package}.txt DESTINATION licenses COMPONENT tools)
endforeach()
foreach(license Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
    install(FILES /usr/share/common-licenses/${license} RENAME ${license}.txt DESTINATION licenses/common COMPONENT tools)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME spherefit-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} SphereFit tools / ${PROJECT_BINARY_DIR} SphereFit runtime /runtime)
set(CPACK_STRIP_FILES ON)
include(CPack)

# Unlike `package`, it builds no tests first.
add_custom_target(zip COMMAND ${CMAKE_CPACK_COMMAND} --config ${CPACK_OUTPUT_CONFIG_FILE} USES_TERMINAL VERBATIM)
add_dependencies(zip spherefit spherefit-editor)
