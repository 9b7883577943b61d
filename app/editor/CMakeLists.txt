spherefit_add_library(editor
    tools/add_tools.cpp
    document/asset.cpp
    files/autosave.cpp
    view/axis_gizmo.cpp
    view/camera.cpp
    document/clipboard.cpp
    document/document.cpp
    document/draft.cpp
    document/edits.cpp
    files/exchange.cpp
    text/exchange_messages.cpp
    files/file_watch.cpp
    range/firing_range.cpp
    jobs/fitter.cpp
    tools/gizmo.cpp
    jobs/job.cpp
    jobs/live_score.cpp
    files/loading.cpp
    text/messages.cpp
    document/mirror.cpp
    view/navigation.cpp
    text/notices.hpp
    options.cpp
    view/picking.cpp
    range/range_tools.cpp
    files/session.cpp
    jobs/timeline.cpp
    tools/tool.cpp
    tools/transform_drags.cpp
    tools/transform_tool.cpp
    view/view_controller.cpp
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
