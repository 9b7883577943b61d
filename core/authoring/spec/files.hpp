// Where specs and models lie relative to each other, and saving without risk.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string_view>
#include <system_error>

#include "spherefit/spec_io.hpp"

namespace spherefit::authoring {

class SpecReadError : public std::runtime_error {
public:
    explicit SpecReadError(SpecError specError)
        : std::runtime_error(specError.message()), error(std::move(specError)) {}

    SpecError error;
};

class WriteError : public std::runtime_error {
public:
    WriteError(std::filesystem::path target, std::error_code systemCause);

    std::filesystem::path file;
    std::error_code cause;
};

bool isSpecFile(const std::filesystem::path& file);

/// NAME.spheres.json beside the model.
std::filesystem::path specFileFor(const std::filesystem::path& modelFile);

/// The file that a spec's `model` names; empty when it names none.
std::filesystem::path modelFileOf(const Spec& spec, const std::filesystem::path& specFile);

/// What `model` must say in a spec at `specFile`.
std::string modelReference(const std::filesystem::path& modelFile, const std::filesystem::path& specFile);

/// Throws SpecReadError.
Spec readSpec(const std::filesystem::path& file);

/// The file holds either its old contents or all of the new, whatever happens meanwhile. A symbolic link and the
/// file's permissions stay. Throws WriteError.
void writeFileAtomically(const std::filesystem::path& file, std::string_view contents);

} // namespace spherefit::authoring
