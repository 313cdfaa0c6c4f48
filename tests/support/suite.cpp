#include "support/suite.h"

#include <QFileInfo>

namespace gridfire::test {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

bool registerSuite(const char* file, SuiteFactory factory)
{
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), factory).second;
}

} // namespace gridfire::test
