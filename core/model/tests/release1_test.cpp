// A spec of release 1 stays fresh if each of its parts still has its node, default sphere and transform, and no mesh
// has come to need a part. The oracle is release 1 itself, named by the environment variable SPHEREFIT_RELEASE1.
#include <cstdlib>
#include <glm/gtc/type_ptr.hpp>
#include <regex>

#include "model/tests/importing.hpp"
#include "model/text.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::test {
namespace {

/// `parts` are those of release 1's `info --json`. The tolerances are those at which a spec turns stale.
void expectFreshParts(const nlohmann::json& parts, const Model& model) {
    EXPECT_EQ(std::ranges::count(model.meshes, false, &model::Mesh::isMinor), parts.size());
    for (const nlohmann::json& part : parts) {
        const std::string path = part["node"];
        const auto mesh = std::ranges::find(model.meshes, model.findNode(path), &model::Mesh::node);
        ASSERT_NE(mesh, model.meshes.end()) << path;
        const float radius = part["defaultSphere"]["radius"];
        const glm::vec3 center = glm::make_vec3(part["defaultSphere"]["center"].get<std::array<float, 3>>().data());
        EXPECT_LE(
            glm::distance(glm::vec4(mesh->defaultSphere.center, mesh->defaultSphere.radius), glm::vec4(center, radius)),
            1e-4F * radius)
            << path;
        const glm::mat4 bone = glm::make_mat4(part["boneTransform"].get<std::array<float, 16>>().data());
        for (int column = 0; column < 4; ++column)
            EXPECT_LE(glm::distance(bone[column], model.nodes[mesh->node].rest[column]),
                      1e-4F * radiusScale(bone) * (column == 3 ? radius : 1.0F))
                << path;
    }
}

TEST(Release1, RecordedPartsStayFresh) {
    const nlohmann::json recorded = nlohmann::json::parse(readText(fixture("release1-parts.json")));
    for (const auto& [name, parts] : recorded.items()) {
        SCOPED_TRACE(name);
        expectFreshParts(parts, importModel(fixture(name)));
    }
}

TEST(Release1, ThePartsOfEveryModelThatItReadRightlyStayFresh) {
    const char* release1 = std::getenv("SPHEREFIT_RELEASE1");
    if (release1 == nullptr) GTEST_SKIP() << "SPHEREFIT_RELEASE1 does not name release 1's spherefit";
    SKIP_WITHOUT_SHARED_DATA();
    const std::regex hostile("invalid|fuzz|crash", std::regex::icase);
    // It left out a skin's geometric transform, a blend shape's default weight and scale compensation, and used a
    // rotation order that was switched off.
    const std::regex misread("max_transformed_skin|maya_blend_shape_cube|sausage_rrss|casegen_rotation_order");
    int compared = 0;
    for (const fs::path& folder : {sharedFile("models"), sharedFile("fbx"), fs::path(SPHEREFIT_ASSIMP_MODELS)})
        for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
            const std::string name = model::toUtf8(file.lexically_relative(folder));
            if (!fs::is_regular_file(file) || std::regex_search(name, hostile) || std::regex_search(name, misread))
                continue;
            const Finished then = run(release1, {"info", file.string(), "--json"});
            if (then.status != 0) continue;
            SCOPED_TRACE(name);
            expectFreshParts(nlohmann::json::parse(then.out)["parts"], importModel(file));
            ++compared;
        }
    std::cout << compared << " models compared\n";
    EXPECT_GT(compared, 300);
}

} // namespace
} // namespace spherefit::test
