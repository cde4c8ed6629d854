import type {
  AnyActorRef,
  EventObject,
  MetaObject,
  ParameterizedObject,
  ProvidedActor,
  StateMachine,
  StateSchema,
  StateValue,
} from 'xstate';

/** A machine by the types that its users meet, which can be generic in the variant where `setup`'s cannot. */
export type Statechart<
  Context extends object,
  Event extends EventObject,
  Value extends StateValue,
  Input,
  Emitted extends EventObject,
> = StateMachine<
  Context,
  Event,
  Record<string, AnyActorRef | undefined>,
  ProvidedActor,
  ParameterizedObject,
  ParameterizedObject,
  never,
  Value,
  string,
  Input,
  unknown,
  Emitted,
  MetaObject,
  StateSchema
>;
