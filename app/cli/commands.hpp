// The commands of `spherefit`, with their options already parsed. Bad input is thrown as a std::exception.
#pragma once

#include <filesystem>

#include "authoring/parts/zoning.hpp"
#include "authoring/updating/rebase.hpp"
#include "operations/open.hpp"

namespace spherefit::cli {

enum class ExitStatus { Done = 0, ThresholdNotMet = 1, BadInput = 2 };

struct InfoOptions {
    std::filesystem::path input;
    std::vector<std::filesystem::path> clipsFrom;
    std::optional<std::string> clip;
    double time = 0.0;
    bool json = false;
};

struct InitOptions {
    std::filesystem::path model;
    operations::LoadOptions loading;
    std::filesystem::path output;
    std::optional<authoring::Zoning> zoning;
    std::string preset;
    bool whole = false;
    bool force = false;
};

struct ShootOptions {
    std::filesystem::path spec;
    glm::vec3 from{0.0F};
    glm::vec3 to{0.0F};
    float radius = 0.0F;
    std::optional<std::string> clip;
    double time = 0.0;
    std::filesystem::path baked;
    bool json = false;
};

struct StrikeOptions {
    std::filesystem::path spec;
    std::string clip;
    std::filesystem::path target;
    std::optional<std::string> targetClip;
    glm::vec3 at{0.0F};
    float turn = 0.0F;
    double rate = 60.0;
    bool json = false;
};

struct ScoreOptions {
    std::vector<std::filesystem::path> specs;
    std::vector<std::filesystem::path> skins;
    std::optional<double> minAgreement;
    std::optional<double> minZoneAgreement;
    std::optional<double> maxMissed;
    std::optional<std::string> clip;
    std::optional<double> time;
    std::optional<BulletDirections> bullets;
    bool json = false;
};

struct UpdateOptions {
    std::vector<std::filesystem::path> specs;
    std::optional<authoring::Rebasing> rebasing; ///< By default whichever fits each part.
};

struct TransferOptions {
    std::filesystem::path spec;
    std::vector<std::filesystem::path> models;
    std::filesystem::path output;
    bool refine = false;
    bool adapt = false;
    bool force = false;
};

struct ImportOptions {
    std::filesystem::path file;
    std::filesystem::path model;
    std::filesystem::path output;
    bool force = false;
};

ExitStatus importSpheres(const ImportOptions& options);
ExitStatus transfer(const TransferOptions& options);
ExitStatus score(const ScoreOptions& options);
ExitStatus update(const UpdateOptions& options);
ExitStatus info(const InfoOptions& options);
ExitStatus init(const InitOptions& options);
ExitStatus shoot(const ShootOptions& options);
ExitStatus strike(const StrikeOptions& options);

} // namespace spherefit::cli
