// What each release promised. Its folder holds files that it wrote and answers that it gave; they never change.
#include <sstream>

#include "cli/tests/cli.hpp"
#include "spherefit/spherefit.hpp"

namespace spherefit::test {
namespace {

using nlohmann::json;

enum class Compare { Keys, Values };

/// `now` may have more keys than `then`. By keys alone, the first item of a list stands for all.
void expectHolds(const json& now, const json& then, Compare compare, const std::string& place, double tolerance) {
    ASSERT_STREQ(now.type_name(), then.type_name()) << place;
    if (then.is_object()) {
        for (const auto& [key, value] : then.items()) {
            ASSERT_TRUE(now.contains(key)) << place << " lacks " << key;
            expectHolds(now[key], value, key == "worstDirection" ? Compare::Keys : compare, place + "." + key,
                        tolerance);
        }
    } else if (then.is_array() && compare == Compare::Keys) {
        if (!then.empty() && !now.empty()) expectHolds(now[0], then[0], compare, place + "[0]", tolerance);
    } else if (then.is_array()) {
        ASSERT_EQ(now.size(), then.size()) << place;
        for (std::size_t index = 0; index < then.size(); ++index)
            expectHolds(now[index], then[index], compare, place + "[" + std::to_string(index) + "]", tolerance);
    } else if (compare == Compare::Values && then.is_number()) {
        EXPECT_NEAR(now, then, tolerance * std::max(1.0, std::abs(then.get<double>()))) << place;
    } else if (compare == Compare::Values) {
        EXPECT_EQ(now, then) << place;
    }
}

class Release : public testing::Test {
protected:
    explicit Release(const std::string& name) : frozen(sourceFile("testing/compat/" + name)) {
        fs::copy(frozen / "specs", folder.path());
        fs::current_path(folder.path());
    }
    ~Release() override { fs::current_path(frozen); }

    const fs::path frozen;
    const ScratchFolder folder;
};

struct Release1 : Release {
    Release1() : Release("release1") {}
};

struct EachRelease : testing::WithParamInterface<const char*>, Release {
    EachRelease() : Release(GetParam()) {}
};

INSTANTIATE_TEST_SUITE_P(Frozen, EachRelease, testing::Values("release1", "release2"));

TEST_P(EachRelease, CommandLinesGiveTheSameStatusAndKeys) {
    for (const json& command : json::parse(readText(frozen / "commands.json"))) {
        const std::string line = command["line"];
        std::istringstream words(line);
        const Finished finished = cli(std::vector<std::string>(std::istream_iterator<std::string>(words), {}));
        ASSERT_EQ(finished.status, command["status"]) << line << '\n' << finished.err;
        const Compare compare = command.contains("values") ? Compare::Values : Compare::Keys;
        std::istringstream output(finished.out);
        for (const json& then : command.value(compare == Compare::Values ? "values" : "keys", json::array())) {
            json now;
            output >> now;
            expectHolds(now, then, compare, line, line.starts_with("score") ? 0.005 : 1e-6);
        }
    }
}

TEST_P(EachRelease, SpecsOpenWholeAndMeanTheSame) {
    const json specs = json::parse(readText(frozen / "specs.json"));
    ASSERT_EQ(specs.size(), frozen.filename() == "release1" ? 5U : 4U);
    for (const auto& [name, then] : specs.items()) {
        const SpecResult spec = loadSpec(name);
        ASSERT_TRUE(spec) << name;
        EXPECT_EQ(toJson(*spec), readText(name));
        const BoundingPartList list(*spec);
        json spheres = json::array();
        for (const auto& [center, radius] : list.spheres()) spheres.push_back({center.x, center.y, center.z, radius});
        if (then.contains("spheres")) expectHolds(spheres, then["spheres"], Compare::Values, name, 1e-6);
        const json score = cliJson({"score", name});
        EXPECT_EQ(score["stale"], false) << name;
        EXPECT_NEAR(score["agreement"], then["agreement"], 0.005) << name;
    }
}

struct Release2 : Release {
    Release2() : Release("release2") {}
};

TEST_F(Release2, ItsPresetAndItsLastFitGiveTheSameSpecAgain) {
    json then = json::parse(readText("robot.spheres.json"));
    for (const CommandLine& line :
         {CommandLine{"fit", "robot.spheres.json", "--again"},
          {"fit", "robot.glb", "--preset", "soldier", "-o", "robot.spheres.json", "--force"}}) {
        EXPECT_EQ(cliJson(line)["spheres"], 12);
        json now = json::parse(readText("robot.spheres.json"));
        for (json* spec : {&then, &now}) {
            (*spec)["lastFit"].erase("result");
            for (json& part : (*spec)["parts"]) part.erase("spheres");
        }
        // As the changelog says, finding zones anew takes the shield out of the arms.
        const bool findsZones = line[2] == "--preset";
        if (findsZones) {
            EXPECT_EQ(now["zones"].back()["name"], "gear");
            then["zones"].push_back(now["zones"].back());
            then["parts"][6]["zone"] = "gear";
        }
        expectHolds(now, then, Compare::Values, line[2], 1e-5);
        EXPECT_EQ(fs::exists("robot.spheres.json.bak"), findsZones);
    }
}

TEST_F(Release1, ACSharpGameRunsOnANewExport) {
    SKIP_WITHOUT_PROGRAM("mcs");
    ASSERT_EQ(cli({"export", "fighter-editor.spheres.json", "--format", "csharp", "-o", "New.cs"}).status, 0);
    const Finished compiled =
        run("mcs", {"-langversion:4", "-out:game.exe", "New.cs", (frozen / "ExportGame.cs").string(),
                    sourceFile("testing/XnaDoubles.cs").string()});
    ASSERT_EQ(compiled.status, 0) << compiled.err;
    const Finished played = run("mono", {"game.exe"});
    EXPECT_EQ(played.status, 0) << played.err;
}

} // namespace
} // namespace spherefit::test
