#include "authoring/files.hpp"

#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using namespace authoring;

TEST(Files, AModelIsFoundAgainFromItsSpec) {
    const ScratchFolder folder;
    const fs::path model = folder.write("art/Jäger 1.v2.glb", "x");
    EXPECT_EQ(specFileFor(model), folder / "art/Jäger 1.v2.spheres.json");
    const fs::path spec = folder / "game/data/a.spheres.json";
    EXPECT_EQ(modelReference(model, spec), "../../art/Jäger 1.v2.glb");
    EXPECT_EQ(modelFileOf({.model = modelReference(model, spec)}, spec), model);
}

TEST(Files, SavingThroughALinkKeepsTheLinkAndThePermissions) {
    const ScratchFolder folder;
    const fs::path real = folder.write("real.json", "old");
    const fs::perms permissions = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(real, permissions);
    fs::create_symlink("real.json", folder / "link.json");
    writeFileAtomically(folder / "link.json", "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link.json"));
    EXPECT_EQ(readText(real), "new");
    EXPECT_EQ(fs::status(real).permissions(), permissions);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, AnUnwritableTargetIsNamedAndNothingIsLeftBehind) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { writeFileAtomically(folder / "no/such.json", "x"); },
                ::testing::ThrowsMessage<WriteError>(::testing::HasSubstr("such.json: the file cannot be written")));
    EXPECT_THROW(writeFileAtomically(folder.path(), "x"), WriteError);
    EXPECT_TRUE(fs::is_empty(folder.path()));
}

} // namespace
} // namespace spherefit::test
