#include "cabinet/records/record_list.h"

#include "tests/unit/storage/test_store.h"

TEST_CASE("records can be added, resized and removed, and a full list refuses without changing") {
    RecordList<24> list;
    CHECK(list.set("a", bytes_of("1")));
    CHECK(list.set("b", bytes_of("22")));
    CHECK(list.set("a", bytes_of("11111")));
    CHECK(text_of(list.packed()) == std::string("\1a\5\0"
                                                "11111"
                                                "\1b\2\0"
                                                "22",
                                                15));
    CHECK(!list.set("a", bytes_of("123456789012345")));
    CHECK(text_of(list.value("a")) == "11111");
    CHECK(list.set("a", {}));
    CHECK(text_of(list.packed()) == std::string("\1b\2\0"
                                                "22",
                                                6));
}
