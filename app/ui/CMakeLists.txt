spherefit_sources_in(sources .)
list(REMOVE_ITEM sources main.cpp)
spherefit_add_library(ui ${sources})
spherefit_optimise_lightly(spherefit_ui)
set_target_properties(spherefit_ui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(spherefit_ui PUBLIC SphereFit::editor SphereFit::render Qt6::Widgets Qt6::OpenGLWidgets
    $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
target_compile_definitions(spherefit_ui PRIVATE SPHEREFIT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(spherefit_ui PRIVATE <QComboBox> <QFormLayout> <QLabel> <QLineEdit> <QMenu> <QPainter>
    <QPushButton> <QTimer> <filesystem> <glm/glm.hpp> <random> <unordered_set>)
qt_add_resources(spherefit_ui tutorial PREFIX /tutorial BASE ${PROJECT_SOURCE_DIR}/examples/robot
    FILES ${PROJECT_SOURCE_DIR}/examples/robot/robot.glb)

add_executable(spherefit-editor WIN32 main.cpp)
spherefit_configure(spherefit-editor)
spherefit_optimise_lightly(spherefit-editor)
target_link_libraries(spherefit-editor PRIVATE SphereFit::ui)

spherefit_add_tests(ui DISPLAY LIBRARIES SphereFit::ui Qt6::Test)
if(TARGET ui_tests)
    add_dependencies(ui_tests spherefit spherefit-editor)
    foreach(factor 1.5 2)
        add_test(NAME ui.AtScale${factor} COMMAND ui_tests --gtest_filter=Window.AuthorsAndShootsABox:Window.TheOverlay*)
        set_tests_properties(ui.AtScale${factor} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${factor} RUN_SERIAL $<NOT:$<BOOL:${WITH_DISPLAY}>>
            ENVIRONMENT_MODIFICATION "LSAN_OPTIONS=set:suppressions=${PROJECT_SOURCE_DIR}/testing/window_leaks.supp")
    endforeach()
endif()
