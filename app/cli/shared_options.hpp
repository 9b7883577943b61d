// The options that several commands have.
#pragma once

#include "authoring/parts/zoning.hpp"
#include "cli/option_kinds.hpp"
#include "operations/open.hpp"

namespace spherefit::cli {

inline void addClipsFrom(CLI::App& command, std::vector<fs::path>& files) {
    addPaths(command, "--clips-from", files, "Add the clips of this file to the model's; may be repeated")
        ->allow_extra_args(false);
}

inline void addLoading(CLI::App& command, operations::LoadOptions& options) {
    addClipsFrom(command, options.moreClips);
    const auto addRule = [&](const char* flag, bool counts, const char* help) {
        const auto store = [&options, counts](const std::vector<std::string>& names) {
            for (const std::string& name : names) options.meshRules.push_back({name, counts});
        };
        command.add_option_function<std::vector<std::string>>(flag, store, help)
            ->allow_extra_args(false)
            ->type_name("MESH");
    };
    addRule("--without", false, "Leave this mesh out, skinned or not; may be repeated, and may hold * and ?");
    addRule("--with", true, "Count this mesh again, or choose it among several bodies; likewise");
}

inline void addZoning(CLI::App& command, std::optional<authoring::Zoning>& zoning) {
    addChoice<authoring::Zoning>(command, "--zones", zoning,
                                 {{"auto", authoring::Zoning::Skeleton}, {"parts", authoring::Zoning::Parts}},
                                 "Make hit zones: head, body, arms, legs and tail, or one for each part");
    command.get_option("--zones")->excludes("--whole");
}

inline void addBullets(CLI::App& command, std::optional<BulletDirections>& bullets) {
    using enum BulletDirections;
    addChoice<BulletDirections>(command, "--bullets", bullets,
                                {{"any", Any},
                                 {"x", AlongX},
                                 {"y", AlongY},
                                 {"z", AlongZ},
                                 {"xy", InPlaneXY},
                                 {"xz", InPlaneXZ},
                                 {"yz", InPlaneYZ}},
                                "The axis or plane in which bullets fly; by default the spec's");
}

inline void addPreset(CLI::App& command, std::string& preset) {
    command.add_option("--preset", preset, "A preset's file, or the name of one in the model's project")
        ->type_name("NAME");
}

} // namespace spherefit::cli
