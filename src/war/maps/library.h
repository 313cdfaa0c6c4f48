#pragma once

// The maps that come with the game, and the player's own.

#include "war/maps/map_file.h"

namespace gridfire::storage {

/// Of the files in resources/maps.
QStringList builtInMapNames();
MapFile builtInMap(const QString& name);

/// A code, a file's path, or else a built-in map's name.
Result<MapFile, ReadError> findMap(const QString& given, Check check = Check::Playable);

inline QString mapsFolder(const QString& dataFolder)
{
    return dataFolder + "/maps";
}
/// The latest written first.
QStringList mapFilesIn(const QString& folder);
/// Adds it to the player's own under a name that is free, unless it is there already. Gives its path.
Result<QString, WriteError> keepMap(const QString& dataFolder, const MapFile& map);
/// Its title, as far as a file's name can hold it.
QString fileStemOf(const MapFile& map);

/// Work that has not been saved. A draft is a map's file, which may have faults.
struct Draft {
    MapFile map;
    QString original; ///< The file that it is a change to, if any.
};

inline QString draftsFolder(const QString& dataFolder)
{
    return mapsFolder(dataFolder) + "/drafts";
}
/// Always the same for one original, and a new one each time for none.
QString draftPathFor(const QString& dataFolder, const QString& original);
[[nodiscard]] std::optional<WriteError> writeDraft(const QString& path, const Draft& draft);
std::optional<Draft> readDraft(const QString& path);

} // namespace gridfire::storage
