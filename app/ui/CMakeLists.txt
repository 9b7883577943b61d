spherefit_add_library(ui
    panels/budget_chart.cpp
    commands/command_list.cpp
    commands/commands.cpp
    commands/edit_menus.cpp
    commands/export_dialog.cpp
    commands/file_actions.cpp
    panels/fit_panel.cpp
    panels/inspector.cpp
    language.cpp
    main_window.cpp
    panels/notice_bars.cpp
    widgets/number_field.cpp
    panels/outliner.cpp
    panels/property_table.cpp
    panels/range_panel.cpp
    viewport/scene_builder.cpp
    viewport/scene_lines.cpp
    panels/score_strip.cpp
    panels/shot_tables.cpp
    panels/sphere_numbers.cpp
    panels/start_page.cpp
    theme.cpp
    panels/timeline_bar.cpp
    commands/tool_bar.cpp
    commands/view_menus.cpp
    viewport/viewport.cpp
    widgets/widgets.cpp)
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
