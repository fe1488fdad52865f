#include <arcade/Camera.hpp>
#include <arcade/Tiled.hpp>

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>

namespace arcade {
namespace {

std::string makeMapJson(const std::string& layers, const std::string& members = R"("width":2)") {
    return "{" + members + R"(,"height":1,"tilewidth":8,"tileheight":4,
        "tilesets":[{"firstgid":1},{"firstgid":11,"source":"b.tsx"}],"layers":[)" +
           layers + "]}";
}

TEST(TiledMap, ReadsLayersGroupsObjectsAndProperties) {
    const Map map = parseTiledMap("\xef\xbb\xbf" + makeMapJson(R"(
        {"type":"imagelayer"},
        {"type":"group","layers":[{"type":"tilelayer","name":"walls","data":[0,2147483660]}]},
        {"type":"objectgroup","name":"actors","objects":[
          {"name":"start","class":"hero","gid":3,"x":7.6,"y":12,"width":8,"height":4,
           "properties":[{"name":"speed","value":2},{"name":"says","value":"é"}]}]})"),
                                  "a.tmj");
    const TileLayer& walls = map.getLayer("walls");
    EXPECT_EQ(walls.getTile({0, 0}), noTile);
    EXPECT_EQ(walls.getTile({1, 0}), 1);
    EXPECT_EQ(walls.getEncodedTile({1, 0}) >> abi::tileFlipShift, abi::flipX);
    EXPECT_EQ(walls.getCellAt({-1, 4}), (Point{-1, 1}));
    EXPECT_THAT(map.getObject("start"),
                testing::FieldsAre("start", "hero", "actors", testing::FieldsAre(8, 8, 8, 4), 2,
                                   Properties{{"speed", "2"}, {"says", "é"}}));
    EXPECT_THAT([&] { return map.getLayer("wall"); },
                testing::ThrowsMessage<std::out_of_range>(testing::HasSubstr("it has walls")));
}

TEST(TiledMap, NamesTheFileAndTheCauseOfAnError) {
    const auto withData = [](const std::string& data, const std::string& members = R"("width":2)") {
        return makeMapJson(R"({"type":"tilelayer","name":"a","data":)" + data + "}", members);
    };
    const std::pair<std::string, const char*> cases[] = {
        {"<?xml", "save the map as JSON"},
        {"{\n,", "line 2"},
        {"[]", "not a Tiled map"},
        {withData("[1]"), "has 1 tiles, not 2"},
        {withData("[1,11]"), "mixes tilesets"},
        {withData("[1,9000]"), "mixes tilesets"},
        {withData("[0,9000]"), "not from 0 to 8190"},
        {withData("\"AAAA\""), "CSV"},
        {withData("[]", R"("width":1025)"), "1024x1024"},
        {withData("[]", R"("width":1e30)"), "width is out of range"},
        {withData("[]", R"("infinite":true)"), "finite"}};
    for (const auto& [json, cause] : cases) {
        EXPECT_THAT([&] { parseTiledMap(json, "a.tmj"); },
                    testing::ThrowsMessage<std::runtime_error>(
                        testing::AllOf(testing::StartsWith("a.tmj: "), testing::HasSubstr(cause))));
    }
}

TEST(Camera, ApproachesItsTargetAndStaysInTheWorld) {
    Camera camera({100, 100}, {1000, 60});
    camera.moveTo({0, 0});
    EXPECT_EQ(camera.getPosition(), (Point{0, -20}));
    camera.follow({450, 0}, 4);
    EXPECT_EQ(camera.getPosition().x, 100);
    for (int tick = 0; tick < 200; ++tick) {
        camera.follow({5000, 0});
    }
    EXPECT_EQ(camera.getPosition().x, 900);
}

} // namespace
} // namespace arcade
