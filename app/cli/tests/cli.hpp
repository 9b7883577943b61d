#pragma once

#include <nlohmann/json.hpp>

#include "testing/support.hpp"

namespace spherefit::test {

inline Finished cli(const std::vector<std::string>& arguments) {
    return run(program("spherefit"), arguments);
}

inline nlohmann::json cliJson(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const Finished finished = cli(arguments);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return nlohmann::json::parse(finished.out);
}

inline void expectRefusal(const std::vector<std::string>& arguments, const std::string& words) {
    const Finished finished = cli(arguments);
    EXPECT_EQ(finished.status, 2) << words;
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, ::testing::HasSubstr(words));
}

} // namespace spherefit::test
