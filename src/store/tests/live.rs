use super::*;

#[test]
fn a_second_tab_does_not_overwrite_a_live_table_that_has_moved_on() {
    let device = Device::default();
    let (first, second, mut seen) = (device.tab(), device.tab(), None);
    let (mut first, mut second) = (first.store(), second.store());
    first.keep_live_table(7, &mut seen, Some("one".into())).unwrap();
    let mut stale = second.live_tables().pop();
    first.keep_live_table(7, &mut seen, Some("two".into())).unwrap();
    assert_eq!(second.keep_live_table(7, &mut stale, None), Err(Error::ChangedElsewhere));
    assert_eq!(second.live_tables(), ["two"]);
    first.keep_live_table(7, &mut seen, None).unwrap();
    assert_eq!(device.used(), 0);
}

#[test]
fn a_frozen_pass_holds_for_its_own_table_only_and_frozen_servers_are_read() {
    let device = Device::with_local(include_str!("../../../tests/frozen/live-storage-1.json"));
    assert_eq!(device.tab().store().live_servers(), "stun:example.org");
    assert_eq!(device.tab().store().live_key(7, 1), 4242);
    assert_eq!(device.tab().store().live_key(8, 2), 2);
    assert_eq!(device.tab().store().live_key(8, 3), 2);
}
