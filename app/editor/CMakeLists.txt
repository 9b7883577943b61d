spherefit_add_library(editor
    add_tools.cpp
    asset.cpp
    autosave.cpp
    axis_gizmo.cpp
    camera.cpp
    clipboard.cpp
    document.cpp
    draft.cpp
    edits.cpp
    exchange.cpp
    exchange_messages.cpp
    file_watch.cpp
    firing_range.cpp
    fitter.cpp
    gizmo.cpp
    job.cpp
    live_score.cpp
    loading.cpp
    messages.cpp
    mirror.cpp
    navigation.cpp
    notices.hpp
    options.cpp
    picking.cpp
    range_tools.cpp
    session.cpp
    timeline.cpp
    tool.cpp
    transform_drags.cpp
    transform_tool.cpp
    view_controller.cpp
    workbench.cpp)
set_target_properties(spherefit_editor PROPERTIES AUTOMOC ON)
target_link_libraries(spherefit_editor PUBLIC SphereFit::authoring SphereFit::formats SphereFit::resources Qt6::Core Qt6::Gui)
target_precompile_headers(spherefit_editor PRIVATE
    <QCoreApplication> <QPainter> <QTimer> <QUndoStack> <filesystem> <glm/glm.hpp> <random> <unordered_set>)

file(GLOB tests CONFIGURE_DEPENDS tests/*.cpp)
spherefit_add_tests(editor SOURCES ${tests} LIBRARIES SphereFit::editor Qt6::Test)
if(TARGET editor_tests)
    target_precompile_headers(editor_tests PRIVATE <QPainter> <QTest> <QUndoStack>)
endif()
