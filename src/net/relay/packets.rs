//! MQTT 3.1.1 packets, to and from a stream of bytes.

use bytes::{Buf, BytesMut};
use mqttbytes::v4::{
    self, Connect, Login, Packet, PingReq, PubAck, Publish, Subscribe, SubscribeFilter, Unsubscribe,
};
use mqttbytes::{Error, QoS};

/// Above the largest message that a page sends.
const MAX_PACKET_BYTES: usize = 1 << 16;
/// A broker hangs up after half as long again. A hidden tab may run its timers only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 120;

fn written(write: impl FnOnce(&mut BytesMut) -> Result<usize, Error>) -> Vec<u8> {
    let mut bytes = BytesMut::new();
    write(&mut bytes).expect("the packet is of a legal size");
    bytes.into()
}

pub fn connect(client: String, login: Option<(String, String)>) -> Vec<u8> {
    let login = login.map(|(username, password)| Login { username, password });
    written(|out| {
        Connect { keep_alive: KEEP_ALIVE_SECONDS, login, ..Connect::new(client) }.write(out)
    })
}

/// At QoS 1, so that a message arrives as surely as it was sent.
pub fn subscribe(id: u16, topics: &[String]) -> Vec<u8> {
    let filters = topics.iter().map(|topic| SubscribeFilter::new(topic.clone(), QoS::AtLeastOnce));
    written(|out| Subscribe { pkid: id, filters: filters.collect() }.write(out))
}

pub fn unsubscribe(id: u16, topics: Vec<String>) -> Vec<u8> {
    written(|out| Unsubscribe { pkid: id, topics }.write(out))
}

/// With an `id` it is sent at QoS 1.
pub fn publish(id: Option<u16>, topic: &str, payload: &[u8], retain: bool) -> Vec<u8> {
    let (pkid, qos) = id.map_or((0, QoS::AtMostOnce), |id| (id, QoS::AtLeastOnce));
    written(|out| Publish { retain, pkid, ..Publish::new(topic, qos, payload) }.write(out))
}

pub fn acknowledge(id: u16) -> Vec<u8> {
    written(|out| PubAck::new(id).write(out))
}

pub fn ping() -> Vec<u8> {
    written(|out| PingReq.write(out))
}

#[derive(Default)]
pub struct Stream {
    buffer: BytesMut,
    /// What is still to come of a packet that is too large.
    skip: usize,
}

impl Stream {
    /// The packets that `bytes` complete. One that is too large is skipped, since anybody can publish one.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Vec<Packet>, Error> {
        let skipped = self.skip.min(bytes.len());
        self.skip -= skipped;
        self.buffer.extend_from_slice(&bytes[skipped..]);
        let mut packets = Vec::new();
        loop {
            match v4::read(&mut self.buffer, MAX_PACKET_BYTES) {
                Ok(packet) => packets.push(packet),
                Err(Error::InsufficientBytes(_)) => return Ok(packets),
                Err(Error::PayloadSizeLimitExceeded(_)) => self.skip_packet()?,
                Err(cause) => return Err(cause),
            }
        }
    }

    fn skip_packet(&mut self) -> Result<(), Error> {
        match mqttbytes::check(self.buffer.iter(), usize::MAX) {
            Ok(header) => self.buffer.advance(header.frame_length()),
            Err(Error::InsufficientBytes(missing)) => {
                self.skip = missing;
                self.buffer.clear();
            }
            Err(cause) => return Err(cause),
        }
        Ok(())
    }
}
