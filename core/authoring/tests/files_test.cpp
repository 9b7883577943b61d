#include "authoring/files/spec_file.hpp"

#include <set>
#include <thread>

#include "authoring/files/safe_write.hpp"
#include "authoring/platform/disk.hpp"
#include "testing/support.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

namespace spherefit::test {
namespace {

using namespace authoring;

TEST(Files, AModelIsFoundAgainFromItsSpec) {
    const ScratchFolder folder;
    const fs::path model = folder.write("art/Jäger 1.v2.glb", "x");
    EXPECT_EQ(specFileFor(model), folder / "art/Jäger 1.v2.spheres.json");
    const fs::path spec = folder / "game/data/a.spheres.json";
    Spec pointing;
    pointAtFiles(pointing, model, spec);
    EXPECT_EQ(pointing.model, "../../art/Jäger 1.v2.glb");
    EXPECT_EQ(modelFileOf(pointing, spec), model);
}

TEST(Files, AnUnwritableTargetIsNamedAndNothingIsLeftBehind) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { writeFileAtomically(folder / "no/such.json", "x"); },
                ::testing::ThrowsMessage<WriteError>(::testing::HasSubstr("such.json: The file cannot be written")));
    EXPECT_THROW(writeFileAtomically(folder.path(), "x"), WriteError);
    EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(Files, TwoWritesWithinASecondHaveTwoTimes) {
    const ScratchFolder folder;
    std::set<std::optional<std::chrono::nanoseconds>> times;
    for (int write = 0; write < 4; ++write) {
        times.insert(writeTimeOf(folder.write("a.obj", "same size")));
        std::this_thread::sleep_for(std::chrono::milliseconds(40));
    }
    EXPECT_EQ(times.size(), 4U);
    EXPECT_EQ(writeTimeOf(folder / "gone.obj"), std::nullopt);
}

#ifndef _WIN32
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

TEST(Files, SavingFollowsAChainOfLinksAndRefusesALoop) {
    const ScratchFolder folder;
    fs::create_directories(folder / "shared");
    fs::create_symlink("shared/hop.json", folder / "link.json");
    fs::create_symlink("real.json", folder / "shared/hop.json");
    writeFileAtomically(folder / "link.json", "new");
    EXPECT_TRUE(fs::is_symlink(folder / "shared/hop.json"));
    EXPECT_EQ(readText(folder / "shared/real.json"), "new");

    fs::create_symlink("loop.json", folder / "loop.json");
    EXPECT_THROW(writeFileAtomically(folder / "loop.json", "x"), WriteError);
    EXPECT_TRUE(fs::is_symlink(folder / "loop.json"));
}

/// Each save runs in a process of its own, under conditions that would spoil later tests.
class FilesDeathTest : public ::testing::Test {
protected:
    /// Exits with the number of the system's error.
    [[noreturn]] void saveAndExit() const {
        try {
            writeFileAtomically(spec, std::string(100'000, 'n'));
        } catch (const WriteError& error) {
            std::_Exit(error.code.value());
        }
        std::_Exit(0);
    }

    /// The system then takes a part of the file and raises SIGXFSZ at the rest.
    static void leaveLittleRoom(void (*onFull)(int)) {
        const rlimit room{4096, 4096};
        setrlimit(RLIMIT_FSIZE, &room);
        std::signal(SIGXFSZ, onFull);
    }

    /// Permissions do not bind root.
    static void becomeOrdinaryUser() {
        constexpr uid_t nobody = 65534;
        if (geteuid() == 0 && setuid(nobody) != 0) std::abort();
    }

    std::ptrdiff_t fileCount() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

    ScratchFolder folder;
    fs::path spec = folder.write("a.spheres.json", "old");
};

TEST_F(FilesDeathTest, AFullDiskLeavesTheOldSpecAndNothingElse) {
    EXPECT_EXIT((leaveLittleRoom(SIG_IGN), saveAndExit()), ::testing::ExitedWithCode(EFBIG), "");
    EXPECT_EQ(readText(spec), "old");
    EXPECT_EQ(fileCount(), 1);
}

TEST_F(FilesDeathTest, AKillInMidSaveLeavesTheOldSpecAndTheNextSaveClearsItsDraft) {
    const auto kill = [](int) { std::raise(SIGKILL); };
    EXPECT_EXIT((leaveLittleRoom(kill), saveAndExit()), ::testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(readText(spec), "old");
    EXPECT_EQ(fileCount(), 2);
    writeFileAtomically(spec, "new");
    EXPECT_EQ(readText(spec), "new");
    EXPECT_EQ(fileCount(), 1);
}

TEST_F(FilesDeathTest, AReadOnlyFolderLeavesTheOldSpec) {
    fs::permissions(spec, fs::perms(0666));
    fs::permissions(folder.path(), fs::perms(0555));
    EXPECT_EXIT((becomeOrdinaryUser(), saveAndExit()), ::testing::ExitedWithCode(EACCES), "");
    fs::permissions(folder.path(), fs::perms::owner_all);
    EXPECT_EQ(readText(spec), "old");
    EXPECT_EQ(fileCount(), 1);
}

TEST_F(FilesDeathTest, AReadOnlySpecIsNotReplaced) {
    fs::permissions(spec, fs::perms(0444));
    fs::permissions(folder.path(), fs::perms::all);
    EXPECT_EXIT((becomeOrdinaryUser(), saveAndExit()), ::testing::ExitedWithCode(EACCES), "");
    EXPECT_EQ(readText(spec), "old");
}
#endif

} // namespace
} // namespace spherefit::test
