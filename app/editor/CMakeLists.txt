spherefit_sources_in(sources .)
spherefit_add_library(editor ${sources} text/notices.hpp)
spherefit_optimise_lightly(spherefit_editor)
set_target_properties(spherefit_editor PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(spherefit_editor PUBLIC SphereFit::operations SphereFit::resources Qt6::Core Qt6::Gui)
target_precompile_headers(spherefit_editor PRIVATE
    <QCoreApplication> <QPainter> <QTimer> <filesystem> <glm/glm.hpp> <random> <unordered_set>)

spherefit_add_tests(editor LIBRARIES SphereFit::editor Qt6::Test TBB::tbb nlohmann_json::nlohmann_json)
if(TARGET editor_tests)
    add_dependencies(editor_tests spherefit)
    target_precompile_headers(editor_tests PRIVATE <QPainter> <QTest>)
endif()
