#include "control/session/remote_driver.h"

#include "record/text.h"

namespace gridfire::control {

void RemoteDriver::callFoul(storage::Record& record, storage::Finding finding, const std::string& said)
{
    const int move = record.moveCount() + 1;
    match_.surrender(remote());
    record.network->fairPlay = {finding, move, storage::toQString(said)};
    send(net::Foul{finding});
}

} // namespace gridfire::control
