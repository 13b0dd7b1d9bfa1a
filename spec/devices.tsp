using Http;

namespace Tau;

/** What a device is doing. */
model DeviceState {
  /** Whether it is switched on. */
  on: boolean;
}

/** A thing in the world that tau can see. */
model Device {
  /** A stable id, such as `sim:lamp:desk`. */
  id: string;

  /** The name that tools know it by. */
  name: string;

  /** What it is, such as `lamp`. */
  kind: string;

  /** True if no hardware is behind it. Every card and listing must say so. */
  simulated: boolean;

  /** Its state now. */
  state: DeviceState;

  /** When the state last changed. */
  updated: utcDateTime;
}

/** The devices of every source. */
model DeviceList {
  /** Empty if no source is on. */
  devices: Device[];
}

const exampleDevice = #{
  id: "sim:lamp:desk",
  name: "desk",
  kind: "lamp",
  simulated: true,
  state: #{ on: true },
  updated: exampleTime,
};

/** Lists the devices and their state. */
@route("/devices")
@tag("devices")
@summary("List devices")
@OpenAPI.extension("x-tau-requires", "devices")
@opExample(#{ returnType: #{ devices: #[exampleDevice] } })
@get
op deviceList(): DeviceList | NotFound | FrontDoor;

/**
 * Asks to switch a device, as the tool `lamp_set`. No model takes part. The answer is 204 if the call's tier
 * needs no approval, and 409 if that tool is off or fails.
 */
@route("/devices/{id}/state")
@tag("devices")
@summary("Switch a device")
@OpenAPI.extension("x-tau-requires", "devices")
@opExample(#{ parameters: #{ id: "sim:lamp:desk", body: #{ on: true } } })
@post
op deviceSwitch(
  /** The device's id. */
  @path id: string,

  /** The state that is wanted. */
  @body body: DeviceState,
): AwaitingApproval | Done | NotFound | Conflict | BadBody | FrontDoor;
