#include "editor/tests/bench.hpp"

namespace spherefit::editor {
namespace {

class ClipFiles : public BenchTest {
protected:
    ClipFiles() {
        QObject::connect(&bench.session, &Session::openWanted, [this](const fs::path& file) { wanted = file; });
    }

    fs::path copyOf(const std::string& data, const std::string& name) const {
        return folder.write(name, readText(sourceFile("testing/data/" + data)));
    }

    bool hasClips(std::size_t count) const {
        return waitUntil([&] { return !bench.session.isLoading() && document.asset()->model.clips.size() == count; });
    }

    std::string notice(Notice::Topic topic) const { return bench.notices.all().at(topic).text.toStdString(); }

    const fs::path hero = copyOf("split-character.fbx", "hero.fbx");
    const fs::path swing = copyOf("split-character@swing.fbx", "hero@swing.fbx");
    fs::path wanted;
};

TEST_F(ClipFiles, ThoseBesideTheModelAreOfferedAndAddingThemCanBeUndone) {
    open(hero);
    choose(Notice::Topic::NewClips);
    ASSERT_TRUE(hasClips(1));
    ASSERT_TRUE(document.moment());
    bench.timeline.seek(1.0);
    EXPECT_TRUE(isNear(document.shape()->model.bounds.center(), {0, 4, 0}, 1e-4));
    document.undo();
    ASSERT_TRUE(hasClips(0));
    EXPECT_FALSE(document.moment());
    document.redo();
    ASSERT_TRUE(hasClips(1));

    bench.session.save(folder / "hero.spheres.json");
    EXPECT_EQ(loadSpec(folder / "hero.spheres.json")->clipFiles, std::vector<std::string>{"hero@swing.fbx"});
    open(hero);
    EXPECT_TRUE(hasClips(1));
    EXPECT_FALSE(hasNotice(Notice::Topic::NewClips));
}

TEST_F(ClipFiles, AMissingOneIsANoteUntilItComesBack) {
    open(hero);
    bench.session.addClips({swing});
    ASSERT_TRUE(hasClips(1));
    bench.session.save(folder / "hero.spheres.json");
    fs::remove(swing);
    open(folder / "hero.spheres.json");
    EXPECT_THAT(notice(Notice::Topic::ClipFiles), testing::HasSubstr("hero@swing.fbx was not found"));

    copyOf("split-character@swing.fbx", "hero@swing.fbx");
    ASSERT_TRUE(hasClips(1));
    EXPECT_FALSE(hasNotice(Notice::Topic::ClipFiles));
    EXPECT_FALSE(document.isModified());

    folder.write("hero@swing.fbx", "half written");
    ASSERT_TRUE(hasClips(0));
    choose(Notice::Topic::ClipFiles);
    EXPECT_TRUE(document.spec().clipFiles.empty());
    EXPECT_TRUE(waitUntil([&] { return !hasNotice(Notice::Topic::ClipFiles); }));
}

TEST_F(ClipFiles, ADropAddsWhatFitsRefusesTheRestAndOpensAnotherModel) {
    open(hero);
    const fs::path other = copyOf("stepped-keys.fbx", "other.fbx");
    bench.session.take({other});
    ASSERT_TRUE(hasClips(0));
    EXPECT_EQ(wanted, other);
    EXPECT_FALSE(document.isModified());

    bench.session.take({other, swing});
    ASSERT_TRUE(hasClips(1));
    EXPECT_EQ(document.spec().clipFiles.size(), 1U);
    EXPECT_THAT(notice(Notice::Topic::NewClips),
                testing::HasSubstr("other.fbx cannot be used. Its clips are for another skeleton"));
    EXPECT_FALSE(hasNotice(Notice::Topic::ClipFiles));
}

TEST_F(ClipFiles, AHundredLoadInTheBackgroundAsOneStep) {
    open(hero);
    std::vector<fs::path> files;
    while (files.size() < 100)
        files.push_back(copyOf("split-character@swing.fbx", std::to_string(files.size()) + ".fbx"));
    bench.session.take(files);
    EXPECT_TRUE(bench.session.isLoading());
    ASSERT_TRUE(hasClips(100));
    EXPECT_EQ(steps(), 1);
}

} // namespace
} // namespace spherefit::editor
