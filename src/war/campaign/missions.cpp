#include "war/campaign/missions.h"

#include "record/codec.h"

#include <QResource>

namespace gridfire::storage {

// The files leave their numbers out, so that a copy of one is no mission.
Record missionScenario(int number)
{
    Record record =
        *decode(QResource(QString::asprintf(":/campaign/%02d.gridfire", number)).uncompressedData());
    record.body.as<WarBody>().notes->mission = number;
    return record;
}

} // namespace gridfire::storage
