#pragma once

#include "spherefit/message.hpp"

namespace spherefit::model {

class ImportError : public Failure {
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
        LfsPointer, ///< `detail` names a side file, and is empty for the file itself.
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

    Kind kind;
    std::string detail; ///< The system's or the importer's own words, the name of what is lacking, or the limit.
};

} // namespace spherefit::model
