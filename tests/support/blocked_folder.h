#pragma once

#include <QFile>

#include <filesystem>

namespace gridfire::test {

/// Until mend(), a file stands where the folder was, so that not even root can write there.
class BlockedFolder {
public:
    explicit BlockedFolder(const QString& path) : path_(path.toStdString())
    {
        std::filesystem::rename(path_, path_ + ".away");
        std::filesystem::create_directory_symlink(path_ + ".away", path_ + ".link");
        if (!QFile(path).open(QIODevice::WriteOnly))
            qFatal("Cannot block %s", path_.c_str());
    }

    /// A link takes the file's place in one step. Given a gap, a save that is tried again makes a new folder.
    void mend() const { std::filesystem::rename(path_ + ".link", path_); }

private:
    std::string path_;
};

} // namespace gridfire::test
