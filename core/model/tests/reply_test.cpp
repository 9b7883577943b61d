#include "model/import/reply.hpp"

#include "model/import/reader/read_model.hpp"
#include "model/pose.hpp"
#include "model/tests/importing.hpp"
#include "model/tests/reply_bytes.hpp"
#include "testing/arm.hpp"

namespace spherefit::test {
namespace {

using namespace model;

std::optional<Reply> read(std::string_view bytes) {
    ReplyReader reader(mebibyte);
    reader.add(bytes);
    return reader.finish();
}

TEST(Reply, TheChildGivesWhatReadingInProcessGives) {
    const ScratchFolder folder;
    for (const fs::path& file :
         {sampleModel(), fixture("flat-and-empty.obj"), folder.write("a.gltf", armAsGltf().dump())}) {
        const Model here = readModel(file);
        const Model there = importModel(file);
        EXPECT_EQ(there.positions, here.positions);
        EXPECT_EQ(there.nodes.back().path, here.nodes.back().path);
        EXPECT_TRUE(encodeReply(there) == encodeReply(here)) << file;
    }
}

TEST(Reply, ArrivesInPiecesOfAnySize) {
    ReplyReader reader(mebibyte);
    for (const char byte : encodeProgress(0.25F) + encodeProgress(NAN) + encodeProgress(7.0F)) reader.add({&byte, 1});
    EXPECT_EQ(reader.share(), 0.25F);
    for (const char byte : encodeReply(Refusal{Kind::TooDeep, "12"})) {
        EXPECT_TRUE(reader.wantsMore());
        EXPECT_FALSE(reader.finish());
        reader.add({&byte, 1});
    }
    EXPECT_FALSE(reader.wantsMore());
    EXPECT_EQ(std::get<Refusal>(reader.finish().value()).kind, Kind::TooDeep);
    EXPECT_EQ(std::get<Refusal>(reader.finish().value()).detail, "12");
}

TEST(Reply, NonsenseAndOversizedRepliesAreGivenUpAtTheirHeader) {
    for (const std::string& bytes :
         {std::string(64, 'x'), encodeReply(Refusal{Kind::Malformed, std::string(99, 'x')})}) {
        ReplyReader reader(50);
        reader.add(bytes.substr(0, 16));
        EXPECT_FALSE(reader.wantsMore());
        EXPECT_FALSE(reader.finish());
    }
}

TEST(Reply, EverySizeAndIndexIsChecked) {
    const Model arm = importGltf(armAsGltf());
    ASSERT_TRUE(read(encodeReply(arm)));
    const auto count = [](const auto& list) { return static_cast<Index>(list.size()); };
    const std::vector<std::function<void(Model&)>> flaws{
        [&](Model& m) { m.nodes[1].parent = 1; },
        [&](Model& m) { m.meshes.back().node = count(m.nodes); },
        [&](Model& m) { ++m.meshes.back().triangleCount; },
        [&](Model& m) { m.meshes[1].firstTriangle = ~0U; },
        [&](Model& m) { m.meshes[0].defaultSphere.radius = 0; },
        [&](Model& m) { m.positions[3].y = NAN; },
        [&](Model& m) { m.normals.pop_back(); },
        [&](Model& m) { m.uvs.pop_back(); },
        [&](Model& m) { m.colors.pop_back(); },
        [&](Model& m) { m.triangles[5].z = count(m.positions); },
        [&](Model& m) { m.bounds = {}; },
        [&](Model& m) { m.batches[0].mesh = count(m.meshes); },
        [&](Model& m) { m.batches[0].material = count(m.materials); },
        [&](Model& m) { ++m.batches.back().triangleCount; },
        [&](Model& m) { m.materials[0].texture = count(m.textures); },
        [&](Model& m) {
            m.textures.push_back({.rgba = {1, 2, 3, 4}, .width = 0});
        },
        [&](Model& m) {
            m.textures.push_back({.rgba = {1, 2, 3, 4}, .width = 2});
        },
        [&](Model& m) { m.skin.bones[0].node = count(m.nodes); },
        [&](Model& m) { m.skin.bones[0].skinnedNode = count(m.nodes); },
        [&](Model& m) { m.toYUp[1][1] = NAN; },
        [&](Model& m) { m.skin.bindPositions.pop_back(); },
        [&](Model& m) { m.skin.firstInfluence[2] = ~0U; },
        [&](Model& m) { m.skin.influences.pop_back(); },
        [&](Model& m) { m.skin.influences[0].bone = count(m.skin.bones); },
        [&](Model& m) { m.skin = {}; },
        [&](Model& m) { m.clips[0].duration = -1; },
        [&](Model& m) { m.clips[0].tracks[0].node = count(m.nodes); },
        [&](Model& m) { m.clips[0].tracks[0].scales.clear(); },
        [&](Model& m) { m.clips[0].tracks[0].rotations[0].time = 99; },
        [&](Model& m) { m.notes.push_back({static_cast<Note::Kind>(static_cast<int>(Note::lastKind) + 1)}); }};
    for (std::size_t flaw = 0; flaw < flaws.size(); ++flaw) {
        Model flawed = arm;
        flaws[flaw](flawed);
        EXPECT_FALSE(read(encodeReply(flawed))) << "flaw " << flaw;
    }
}

TEST(Reply, AnyOneDamagedByteGivesNothingOrAModelThatCanBePosed) {
    const std::string whole = encodeReply(importModel(fixture("pivoted.fbx")));
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string damaged = whole;
        damaged[at] = '\xFF';
        if (const std::optional<Reply> reply = read(damaged)) {
            for (const glm::vec3& position : posedAt(std::get<Model>(*reply), {0, 1.0}).positions)
                ASSERT_TRUE(std::isfinite(glm::length(glm::dvec3(position)))) << at;
        }
    }
}

} // namespace
} // namespace spherefit::test
