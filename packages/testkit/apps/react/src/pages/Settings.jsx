import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import TextField from '@mui/material/TextField';
import { useState } from 'react';
import { Card } from '../components/Card.jsx';

function Settings() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <h1 className="page-title">Settings</h1>
      <Card title="Your account">
        <form className="mt-4 flex max-w-md flex-col gap-4" onSubmit={(event) => event.preventDefault()}>
          <TextField label="Display name" defaultValue="Hiker" size="small" />
          <TextField label="Email" defaultValue="hiker@example.com" size="small" />
          <FormControlLabel control={<Switch defaultChecked />} label="Order updates" />
          <FormControlLabel control={<Checkbox defaultChecked />} label="Monthly letter" />
          <div className="flex flex-wrap gap-2">
            <Button type="submit" variant="contained">
              Save changes
            </Button>
            <Button type="reset">Discard</Button>
            <Button id="open-dialog" color="secondary" onClick={() => setOpen(true)}>
              Close account
            </Button>
          </div>
        </form>
      </Card>
      <Dialog open={open} onClose={() => setOpen(false)}>
        <DialogTitle>Close your account?</DialogTitle>
        <DialogContent>Your orders and addresses will be deleted.</DialogContent>
        <DialogActions>
          <Button onClick={() => setOpen(false)}>Keep it</Button>
          <Button color="error">Delete</Button>
        </DialogActions>
      </Dialog>
    </>
  );
}

export { Settings as Component };
