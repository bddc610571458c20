//! The rules of care, as a pure function: a household, a caller, a call and the time give events, messages and a reply.
//!
//! Nothing here knows a clock, a database, async, HTTP, MCP or a model. [`decide`] is the way in.

mod amount;
mod appointments;
mod approval;
mod call;
mod caller;
mod catalogue;
mod chores;
mod circle;
mod diary;
mod event;
mod find;
mod house;
mod household;
mod id;
mod medicines;
mod messages;
mod reply;
mod routines;
mod scene;
pub mod screen;
mod supplies;
mod time;
mod turn;
mod undo;
mod urgent;
mod wellbeing;
mod wording;
mod work;

pub use call::{Call, Change, Decision, Need, Past, decide, need};
pub use caller::{Actor, Caller, Forms, Standing};
pub use catalogue::{Prompt, Resource, Tool, instructions, prompts, read_resource, resources, tools};
pub use circle::{Country, Member, Role, countries};
pub use event::{EVENT_VERSION, Entry};
pub use house::Sealed;
pub use household::{Household, SNAPSHOT_VERSION};
pub use id::{MemberId, MessageId, SealId};
pub use messages::Message;
pub use reply::{Approval, Outcome, Part, Reply};
pub use scene::{Job, Remark, Scene, Someone, Tie, Waiting, Want};
pub use wording::{Labels, blames};
