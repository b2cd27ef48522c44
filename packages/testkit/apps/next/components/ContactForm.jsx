'use client';

import { useRef } from 'react';
import { Button } from './Button';
import styles from './ContactForm.module.css';

export function ContactForm() {
  const privacy = useRef(null);
  return (
    <>
      <form className={styles.form} onSubmit={(event) => event.preventDefault()}>
        <label className={styles.field}>
          Your email
          <input name="email" type="email" placeholder="you@example.com" />
        </label>
        <label className={styles.field}>
          Message
          <textarea name="message" rows={3} />
        </label>
        <div className={styles.actions}>
          <Button type="submit">Send it</Button>
          <Button id="open-dialog" plain onClick={() => privacy.current.showModal()}>
            Privacy
          </Button>
        </div>
      </form>
      <dialog ref={privacy} className={styles.dialog}>
        <h2>Your data</h2>
        <p>We keep your address only until we have answered.</p>
        <Button onClick={() => privacy.current.close()}>Understood</Button>
      </dialog>
    </>
  );
}
