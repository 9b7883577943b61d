// The manual is true: its commands run. packaging/check_links.py follows its links.
#include <regex>
#include <sstream>

#include "cli.hpp"

namespace spherefit::test {
namespace {

std::vector<fs::path> manualPages() {
    std::vector<fs::path> pages{sourceFile("README.md")};
    for (const fs::directory_entry& entry : fs::directory_iterator(sourceFile("docs")))
        if (entry.path().extension() == ".md") pages.push_back(entry.path());
    return pages;
}

std::vector<std::string> linesOf(const fs::path& page) {
    std::vector<std::string> lines;
    std::istringstream text(readText(page));
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    return lines;
}

/// The files that the manual speaks of, made from our own models.
void furnish(const ScratchFolder& studio) {
    const auto place = [&](const fs::path& file, std::initializer_list<const char*> names) {
        for (const char* name : names) {
            fs::create_directories((studio / name).parent_path());
            fs::copy_file(file, studio / name);
        }
    };
    place(sampleModel(), {"fighter.glb", "ships/fighter.glb", "enemies/fighter.glb", "gunship.glb"});
    place(sampleSpec(), {"fighter.spheres.json", "enemies/fighter.spheres.json"});
    place(sourceFile("examples/robot/robot.glb"), {"robot.glb", "robot_lod1.glb", "heavy_robot.glb"});
    place(sourceFile("examples/robot/robot.spheres.json"), {"robot.spheres.json"});
    place(fixture("split-character.fbx"), {"hero.fbx"});
    place(fixture("split-character@swing.fbx"), {"idle.fbx", "run.fbx"});
    cli({"export", sampleSpec().string(), "--format", "csharp", "-o", (studio / "Gunship.cs").string()});

    const std::string page = readText(sourceFile("docs/spec-format.md"));
    const std::size_t start = page.rfind("```json") + 7;
    studio.write("soldier.preset.json", page.substr(start, page.find("```", start) - start));
    for (const char* file : {"ships/fighter.glb", "robot.spheres.json"})
        cli({"fit", (studio / file).string(), "--spheres", "16", "--effort", "quick"});
}

#ifndef _WIN32
TEST(Manual, EveryCommandRuns) {
    const std::regex command(" *(spherefit [a-z]+ .*)");
    int count = 0;
    for (const fs::path& page : manualPages()) {
        std::optional<ScratchFolder> studio;
        for (const std::string& line : linesOf(page)) {
            std::smatch found;
            if (!std::regex_match(line, found, command)) continue;
            if (!studio) furnish(studio.emplace());
            const Finished finished = run("sh", {"-c", R"(cd "$0" && PATH="$1:$PATH" && )" + found.str(1),
                                                 studio->path().string(), program("spherefit").parent_path().string()});
            EXPECT_EQ(finished.status, 0) << page.filename() << ": " << line << '\n' << finished.err;
            ++count;
        }
    }
    EXPECT_GE(count, 15);
}
#endif

} // namespace
} // namespace spherefit::test
