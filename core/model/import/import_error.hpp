#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace spherefit::model {

class ImportError : public std::runtime_error {
public:
    enum class Kind {
        NotFound,
        Unreadable,
        Empty,
        UnknownFormat,
        Malformed,
        NeedsExtension,
        NoTriangles,
        CutShort,
        MissingSideFile,
        NoArea,
        TooLarge,
        TooManyTriangles,
        TooManyParts,
        TooDeep,
        OutOfMemory,
        TimedOut,
        Crashed,
        NoHelper,
        OldFbx,
        Unsupported,
        OnlyAnimation,
        NoClips,
        OtherSkeleton,
        OtherJointAxes,
        Cancelled
    };
    static constexpr Kind lastKind = Kind::Cancelled;

    ImportError(Kind errorKind, std::filesystem::path modelFile, std::string errorDetail = {});

    /// The message without the file.
    std::string cause() const;

    Kind kind;
    std::filesystem::path file;
    std::string detail; ///< The system's or the importer's own words, the name of what is lacking, or the limit.
};

} // namespace spherefit::model
