spherefit_add_library(ui
    budget_chart.cpp
    command_list.cpp
    commands.cpp
    edit_menus.cpp
    export_dialog.cpp
    file_actions.cpp
    fit_panel.cpp
    inspector.cpp
    language.cpp
    main_window.cpp
    notice_bars.cpp
    number_field.cpp
    outliner.cpp
    property_table.cpp
    range_panel.cpp
    scene_builder.cpp
    scene_lines.cpp
    score_strip.cpp
    shot_tables.cpp
    sphere_numbers.cpp
    start_page.cpp
    theme.cpp
    timeline_bar.cpp
    tool_bar.cpp
    view_menus.cpp
    viewport.cpp
    widgets.cpp)
set_target_properties(spherefit_ui PROPERTIES AUTOMOC ON)
target_link_libraries(spherefit_ui PUBLIC SphereFit::editor SphereFit::render Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg)
target_compile_definitions(spherefit_ui PRIVATE SPHEREFIT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(spherefit_ui PRIVATE <QComboBox> <QFormLayout> <QLabel> <QLineEdit> <QMenu> <QPainter>
    <QPushButton> <QTimer> <QUndoStack> <filesystem> <glm/glm.hpp> <random> <unordered_set>)

add_executable(spherefit-editor WIN32 main.cpp)
spherefit_configure(spherefit-editor)
target_link_libraries(spherefit-editor PRIVATE SphereFit::ui)

spherefit_add_tests(ui DISPLAY
    SOURCES tests/finish_test.cpp tests/main.cpp tests/program_test.cpp tests/window_test.cpp
    LIBRARIES SphereFit::ui Qt6::Test)
if(TARGET ui_tests)
    add_dependencies(ui_tests spherefit spherefit-editor)
    foreach(factor 1.5 2)
        add_test(NAME ui.AtScale${factor} COMMAND ui_tests --gtest_filter=Window.AuthorsAndShootsABox:Window.TheOverlay*)
        set_tests_properties(ui.AtScale${factor} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${factor} RUN_SERIAL ON)
    endforeach()
endif()
